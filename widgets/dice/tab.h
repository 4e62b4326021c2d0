#pragma once

#include "widgets/common/tab.h"

namespace parlor::dice {

Tab tab();

} // namespace parlor::dice
