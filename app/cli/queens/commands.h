#pragma once

#include "app/cli/common/command.h"

namespace parlor::queens {

cli::Subject commands();

} // namespace parlor::queens
