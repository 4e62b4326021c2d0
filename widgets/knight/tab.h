#pragma once

#include "widgets/common/tab.h"

namespace parlor::knight {

Tab tab();

} // namespace parlor::knight
