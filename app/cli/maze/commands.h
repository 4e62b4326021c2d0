#pragma once

#include "app/cli/common/command.h"

namespace parlor::maze {

cli::Subject commands();

} // namespace parlor::maze
