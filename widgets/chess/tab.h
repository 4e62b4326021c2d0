#pragma once

#include "widgets/common/tab.h"

namespace parlor::chess {

Tab tab();

} // namespace parlor::chess
