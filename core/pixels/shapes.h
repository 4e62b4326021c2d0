#pragma once

#include "core/pixels/canvas.h"

#include <vector>

namespace parlor::pixels {

/// The pixels of the canvas that a line, rectangle or circle covers, found with integers only.
/// A pixel may be listed twice.
std::vector<Point> pixelsOf(const Stroke& stroke);

/// The whole number nearest to the distance between two points.
int radiusOf(Point centre, Point through);

} // namespace parlor::pixels
