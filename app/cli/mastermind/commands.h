#pragma once

#include "app/cli/common/command.h"

namespace parlor::mastermind {

cli::Subject commands();

} // namespace parlor::mastermind
