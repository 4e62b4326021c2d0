#pragma once

#include "core/maze/search/search.h"

#include <chrono>

namespace parlor::maze {

struct Effort {
    std::int64_t explored = 0;
    std::chrono::duration<double, std::milli> time{0};
};

/// What each algorithm needs for this maze, in the order of `allAlgorithms`.
std::vector<Effort> compareAlgorithms(const Maze& maze, Movement movement, const Progress& progress = {});

/// The cells that an algorithm explores, in order, each by its index.
std::vector<int> recordSearch(const Maze& maze, Algorithm algorithm, Movement movement,
                              const Progress& progress = {});

} // namespace parlor::maze
