#pragma once

#include "app/cli/common/command.h"

namespace parlor::knight {

cli::Subject commands();

} // namespace parlor::knight
