#pragma once

#include "app/cli/common/command.h"

namespace parlor::pixels {

cli::Subject commands();

} // namespace parlor::pixels
