#pragma once

#include "app/cli/common/command.h"

namespace parlor::hashmap {

cli::Subject commands();

} // namespace parlor::hashmap
