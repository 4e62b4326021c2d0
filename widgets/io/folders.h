#pragma once

#include <QString>
#include <QStringList>

namespace parlor {

/// The files in a folder and its subfolders, sorted the same way on every system. Hidden files, and links
/// to folders, are left out. Throws InputError if the folder cannot be read.
QStringList filesUnder(const QString& folder);

} // namespace parlor
