#pragma once

#include "core/knight/moves.h"

#include <optional>

namespace parlor::knight {

/// A tour from `start`, in time linear in the squares. There is one unless whyNoTour gives a reason.
std::optional<Path> buildTour(Size size, Ending ending, Point start);

/// Whether the path visits every square once by knight's moves, and ends as asked.
bool isTour(Size size, Ending ending, const Path& path);

} // namespace parlor::knight
