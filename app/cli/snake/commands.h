#pragma once

#include "app/cli/common/command.h"

namespace parlor::snake {

cli::Subject commands();

} // namespace parlor::snake
