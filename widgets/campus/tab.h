#pragma once

#include "widgets/common/tab.h"

namespace parlor::campus {

Tab tab();

} // namespace parlor::campus
