#pragma once

#include "core/snake/autopilot/floor_map.h"

#include <span>

namespace parlor::snake {

/// For a head that is cut off from its tail: a walk that uses up time until the body opens a way out, or
/// else the longest walk found. It begins at the head, and is only the head if every step is fatal.
std::vector<int> findEscape(const FloorMap& map, std::span<const int> body, int food);

} // namespace parlor::snake
