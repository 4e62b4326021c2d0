#pragma once

#include "app/cli/common/command.h"

namespace parlor::stocks {

cli::Subject commands();

} // namespace parlor::stocks
