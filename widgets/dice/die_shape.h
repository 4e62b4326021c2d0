#pragma once

#include "core/dice/roller.h"

#include <QPainter>

namespace parlor::dice {

/// Paints a die in the outline that players know it by: pips on a d6, a triangle for a d4, and so on. One
/// that does not count is faint, and crossed out if it was dropped or rerolled.
void paintDie(QPainter& painter, const QRectF& area, Span faces, const Die& die);

} // namespace parlor::dice
