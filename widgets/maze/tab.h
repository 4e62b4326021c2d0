#pragma once

#include "widgets/common/tab.h"

namespace parlor::maze {

Tab tab();

} // namespace parlor::maze
