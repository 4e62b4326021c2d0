#pragma once

#include "widgets/common/tab.h"

namespace parlor::stocks {

Tab tab();

} // namespace parlor::stocks
