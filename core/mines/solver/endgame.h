#pragma once

#include "core/mines/solver/knowledge.h"

#include <optional>

namespace parlor::mines {

inline constexpr int mostEndgameCells = 64;

struct BestPlay {
    int cell = 0;
    /// The chance of clearing the region with perfect play.
    double chanceToWin = 0;
};

/// The guess that clears `region` most often, by searching every layout and every line of play. The region
/// is unknown cells that no clue or neighbour shares with others. Without `mines`, its numbers must fix how
/// many it holds. Nothing if they do not, or if the search would take more than some milliseconds.
std::optional<BestPlay> solveEndgame(const Knowledge& knowledge, std::span<const int> region,
                                     std::optional<int> mines);

} // namespace parlor::mines
