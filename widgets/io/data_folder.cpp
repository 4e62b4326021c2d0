#include "widgets/io/data_folder.h"

#include <QDir>
#include <QStandardPaths>

namespace parlor {

QString dataFolder() {
    const QString chosen = qEnvironmentVariable("PARLOR_DATA_DIR");
    if (!chosen.isEmpty())
        return QDir(chosen).absolutePath();
    // AppDataLocation follows the program's name, and both programs must find one folder.
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/parlor";
}

QString savePath(const QString& tabId) {
    return dataFolder() + "/saves/" + tabId + ".json";
}

} // namespace parlor
