#pragma once

#include <QString>
#include <functional>

namespace parlor::test {

/// Each of these makes writing under `folder` fail as the system's own doing, and returns what ends that; or
/// nothing, where this system or user cannot.
using Repair = std::function<void()>;

/// Really fills the disk if PARLOR_SMALL_DISK says that temporary files are on one made for that. Otherwise
/// it limits the size of this process's files, so that writes stop half way just the same.
Repair fillDisk(const QString& folder);
Repair makeReadOnly(const QString& folder);
/// Puts a file where the folder of saves should be.
Repair blockSaves(const QString& folder);

} // namespace parlor::test
