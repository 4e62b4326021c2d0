#include "core/chess/engine/time_budget.h"

#include <algorithm>

namespace parlor::chess {

TimeBudget budgetFor(const SearchLimits& limits) {
    using std::chrono::milliseconds;
    // Kept back for a busy machine and for the move's way to the other program.
    constexpr milliseconds fullReserve{300};
    constexpr int movesExpected = 22;
    constexpr int longestOverUsual = 4;

    if (!limits.clock)
        return {std::nullopt, limits.moveTime};
    const TimeLeft& clock = *limits.clock;
    const milliseconds remaining = std::max(clock.remaining, milliseconds(0));
    const milliseconds usable = remaining - std::min(fullReserve, remaining / 2);
    const int moves = clock.movesToGo > 0 ? std::min(clock.movesToGo + 1, movesExpected) : movesExpected;
    const milliseconds usual = usable / moves + std::max(clock.increment, milliseconds(0)) * 2 / 3;
    const milliseconds hard =
        std::min({usual * longestOverUsual, usable * 2 / 3, limits.moveTime.value_or(usable)});
    return {std::min(usual, hard / 2), hard};
}

double thinkingFactor(int stableDepths, double bestMoveShareOfNodes, int scoreDrop) {
    const double byStability = 1.25 - 0.05 * std::min(stableDepths, 8);
    const double byEffort = 1.9 - 1.3 * bestMoveShareOfNodes;
    const double byScore = 1.0 + 0.01 * std::clamp(scoreDrop, -10, 50);
    return byStability * byEffort * byScore;
}

} // namespace parlor::chess
