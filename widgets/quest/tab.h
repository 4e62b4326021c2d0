#pragma once

#include "widgets/common/tab.h"

namespace parlor::quest {

Tab tab();

} // namespace parlor::quest
