#pragma once

#include <QList>
#include <QString>
#include <QWidget>

namespace parlor::test {

/// A stretch of one line in one font, as a widget drew it.
struct PaintedText {
    QString text;
    /// Whether some of it fell outside the widget, or outside what the painter let through.
    bool isCut = false;
};

/// Has a widget paint itself, without its children, and gives what it wrote, in order.
QList<PaintedText> paintedText(QWidget& widget);

} // namespace parlor::test
