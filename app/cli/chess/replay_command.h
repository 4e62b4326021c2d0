#pragma once

#include "app/cli/common/command.h"

namespace parlor::chess {

cli::Command replayCommand();

} // namespace parlor::chess
