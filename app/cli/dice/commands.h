#pragma once

#include "app/cli/common/command.h"

namespace parlor::dice {

cli::Subject commands();

} // namespace parlor::dice
