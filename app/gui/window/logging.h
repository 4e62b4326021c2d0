#pragma once

namespace parlor {

/// Sends spdlog's messages, and Qt's own, to a rotating file in the data folder. If that cannot be written
/// they go to standard error.
void startLogging();

} // namespace parlor
