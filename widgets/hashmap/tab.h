#pragma once

#include "widgets/common/tab.h"

namespace parlor::hashmap {

Tab tab();

} // namespace parlor::hashmap
