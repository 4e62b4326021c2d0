#pragma once

#include "widgets/common/tab.h"

namespace parlor::sudoku {

Tab tab();

} // namespace parlor::sudoku
