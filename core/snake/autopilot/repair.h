#pragma once

#include "core/snake/autopilot/route.h"

#include <optional>

// Ways to make a route, and to get spare cells onto it.
namespace parlor::snake {

/// The shortest route for a body, given head first; nothing if the head is cut off from the tail.
std::optional<Route> routeToTail(const FloorMap& map, std::span<const int> body);

/// Bulges the route out over pairs of spare cells for as long as it can. Returns whether it grew.
bool absorbSpares(Route& route, const FloorMap& map);

/// The corners of the route that could go round by `spare` instead, at no cost. They are diagonal to it.
std::vector<int> twinsOf(const Route& route, const FloorMap& map, int spare);
/// Puts `spare` on the route in place of one of its twins.
void swapIn(Route& route, int spare, int twin);

/// The longest route found that leaves this one to pass through `spare`, and may so skip some of its cells.
std::optional<Route> detourThrough(const Route& route, const FloorMap& map, int spare);

} // namespace parlor::snake
