#pragma once

#include "widgets/common/tab.h"

namespace parlor::tictactoe {

Tab tab();

} // namespace parlor::tictactoe
