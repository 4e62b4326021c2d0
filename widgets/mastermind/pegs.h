#pragma once

#include "core/mastermind/code.h"

#include <QPainter>

namespace parlor::mastermind {

/// A disc in the digit's colour, with the digit on it.
void paintPeg(QPainter& painter, const QRectF& area, int digit);
/// Black pegs filled, white pegs hollow, and a dot for each of the rest, on a plate that is light in
/// either theme.
void paintFeedback(QPainter& painter, const QRectF& area, Feedback feedback, int pegs);

} // namespace parlor::mastermind
