#pragma once

#include <QString>

namespace parlor {

/// Where saves, settings and logs live: `PARLOR_DATA_DIR`, or the platform's folder for application data.
/// It may not exist yet.
QString dataFolder();

/// The file that holds a tab's game, whether or not there is one yet.
QString savePath(const QString& tabId);

} // namespace parlor
