#pragma once

#include "widgets/common/tab.h"

namespace parlor::snake {

Tab tab();

} // namespace parlor::snake
