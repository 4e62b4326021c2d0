#pragma once

#include "widgets/common/tab.h"

namespace parlor::queens {

Tab tab();

} // namespace parlor::queens
