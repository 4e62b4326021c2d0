#pragma once

#include "app/cli/common/command.h"

namespace parlor::chess {

cli::Subject commands();

} // namespace parlor::chess
