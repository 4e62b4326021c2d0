#pragma once

#include "app/cli/common/command.h"

namespace parlor::campus {

cli::Subject commands();

} // namespace parlor::campus
