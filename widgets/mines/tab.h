#pragma once

#include "widgets/common/tab.h"

namespace parlor::mines {

Tab tab();

} // namespace parlor::mines
