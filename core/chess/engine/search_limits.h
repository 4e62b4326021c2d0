#pragma once

#include "core/chess/engine/score.h"
#include "core/chess/rules/move.h"

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

namespace parlor::chess {

inline constexpr int searchDepthLimit = 100;

/// The clock of the side to move.
struct TimeLeft {
    std::chrono::milliseconds remaining{};
    std::chrono::milliseconds increment{};
    /// Until more time is added; 0 if none will be.
    int movesToGo = 0;
};

/// A search ends at whichever limit comes first; with none, it runs until it is cancelled. On one thread,
/// and with no limit of time, it gives the same result everywhere.
struct SearchLimits {
    int depth = searchDepthLimit;
    /// Positions visited by the first thread. The first ply is always finished.
    std::optional<std::uint64_t> nodes{};
    std::optional<std::chrono::milliseconds> moveTime{};
    /// The engine decides how much of it to spend.
    std::optional<TimeLeft> clock{};
    /// How many of the best moves get an exact score and a line.
    int lineCount = 1;
    /// Consider only these first moves; all, if none of them is legal.
    std::vector<Move> onlyMoves{};
    /// Points to add to a first move's score, unless it is a mate: the source of styles and of mistakes.
    /// It is called once for each move, in a fixed order.
    std::function<int(Move)> preference{};
};

struct ScoredLine {
    /// For the side to move; see score.h.
    int score = 0;
    /// Never empty, and legal in turn.
    std::vector<Move> moves;
};

struct SearchResult {
    /// The best first. Empty only if there is no legal move.
    std::vector<ScoredLine> lines;
    /// The last depth that was finished, in plies.
    int depth = 0;
    /// Of all threads.
    std::uint64_t nodes = 0;
    std::chrono::milliseconds elapsed{};

    [[nodiscard]] Move bestMove() const { return lines.empty() ? Move() : lines.front().moves.front(); }
};

/// Called on the searching thread whenever a depth is finished.
using SearchListener = std::function<void(const SearchResult&)>;

} // namespace parlor::chess
