#pragma once

#include "app/cli/common/command.h"

namespace parlor::mines {

cli::Subject commands();

} // namespace parlor::mines
