#pragma once

#include <QPainter>

namespace parlor::quest {

/// A centred row of `possible` stars as high as `area`: `earned` of them solid, the rest mere outlines.
void drawStars(QPainter& painter, const QRectF& area, int earned, int possible);

} // namespace parlor::quest
