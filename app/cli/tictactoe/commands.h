#pragma once

#include "app/cli/common/command.h"

namespace parlor::tictactoe {

cli::Subject commands();

} // namespace parlor::tictactoe
