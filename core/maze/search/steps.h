#pragma once

#include "core/maze/maze.h"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace parlor::maze {

/// Lengths are whole numbers, so that equal routes tie exactly on every machine. The two step costs are a
/// convergent of √2, close enough to rank any two routes in the largest maze correctly.
using Cost = std::int64_t;
inline constexpr Cost straightCost = 543339720;
inline constexpr Cost diagonalCost = 768398401;

/// The four straight steps, clockwise from up; then the diagonal that follows each of them clockwise.
inline constexpr std::array<Point, 8> searchSteps{
    {{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};

constexpr int stepCount(Movement movement) {
    return movement == Movement::EightWays ? 8 : 4;
}

constexpr Cost costOfStep(Point step) {
    return step.x != 0 && step.y != 0 ? diagonalCost : straightCost;
}

/// The cost of covering `offset` with no wall in the way.
inline Cost openCost(Point offset, Movement movement) {
    const int across = std::abs(offset.x);
    const int down = std::abs(offset.y);
    const int diagonals = movement == Movement::EightWays ? std::min(across, down) : 0;
    return (across + down) * straightCost + diagonals * (diagonalCost - 2 * straightCost);
}

constexpr int signOf(int value) {
    return static_cast<int>(value > 0) - static_cast<int>(value < 0);
}

} // namespace parlor::maze
