#pragma once

#include <QObject>

namespace parlor {

/// Installs Parlor's translation and Qt's own for the user's language, where there are any, until `owner`
/// is destroyed. Call it before any text is made.
void installTranslations(QObject& owner);

} // namespace parlor
