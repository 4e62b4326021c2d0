#pragma once

#include "core/chess/engine/search_limits.h"

namespace parlor::chess {

/// How long to think about one move.
struct TimeBudget {
    /// Start no new depth after this, stretched or shrunk by how sure the search is.
    std::optional<std::chrono::milliseconds> soft;
    /// Stop at once.
    std::optional<std::chrono::milliseconds> hard;
};

TimeBudget budgetFor(const SearchLimits& limits);

/// The factor for the soft limit. It is low when one move has stayed best for many depths and the others
/// were quickly refuted, and high when the score has just dropped.
double thinkingFactor(int stableDepths, double bestMoveShareOfNodes, int scoreDrop);

} // namespace parlor::chess
