#pragma once

#include "app/gui/window/main_window.h"

namespace parlor {

/// Writes ID.png for every tab into a folder, making it if need be. Throws InputError if it cannot.
void saveScreenshots(MainWindow& window, const QString& folder);

} // namespace parlor
