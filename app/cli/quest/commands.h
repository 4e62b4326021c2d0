#pragma once

#include "app/cli/common/command.h"

namespace parlor::quest {

cli::Subject commands();

} // namespace parlor::quest
