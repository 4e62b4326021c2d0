#pragma once

#include "app/cli/common/command.h"

namespace parlor::stocks {

cli::Command scanCommand();

} // namespace parlor::stocks
