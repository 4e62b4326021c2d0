#pragma once

#include "widgets/common/tab.h"

namespace parlor::pixels {

Tab tab();

} // namespace parlor::pixels
