#pragma once

#include "app/cli/common/command.h"

namespace parlor::sudoku {

cli::Subject commands();

} // namespace parlor::sudoku
