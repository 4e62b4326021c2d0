#pragma once

#include "tests/widgets/support/window.h"

#include <functional>

namespace parlor::test {

/// Works every fold, mode, list, button and menu entry of the open tab once, and calls `inspect` with the
/// window after each, and with each dialog that opens. Long jobs are cancelled, and file dialogs dismissed.
void tourTab(const Window& window, const std::function<void(QWidget& top)>& inspect);

/// The same for the menus and dialogs that all tabs share.
void tourWindow(const Window& window, const std::function<void(QWidget& top)>& inspect);

/// A widget's class and name, and its parent's class, to say where a fault is.
QString placeOf(const QWidget& widget);

} // namespace parlor::test
