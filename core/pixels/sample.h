#pragma once

#include "core/pixels/canvas.h"

namespace parlor::pixels {

/// A sunset over a grid, drawn with the tools themselves: what the tab shows on a first visit.
Canvas sampleDrawing();

} // namespace parlor::pixels
