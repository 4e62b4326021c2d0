#pragma once

#include <QWidget>

namespace parlor {

/// Gives the focus to the next or the previous control of a window, in the order that they are laid out, and
/// scrolls it into view. Qt's own order is that of construction, and leaps to the board at every container
/// that hands its focus on, which leaves the controls between out of reach.
void focusNeighbour(QWidget& window, bool forwards);

} // namespace parlor
