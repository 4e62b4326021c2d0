#pragma once

#include "widgets/common/tab.h"

namespace parlor::mastermind {

Tab tab();

} // namespace parlor::mastermind
