#pragma once

#include <optional>

// Scores are in hundredths of a pawn, for the side to move. A mate scores less the more plies it is away.
namespace parlor::chess {

/// The deepest that a search looks, extensions included.
inline constexpr int plyLimit = 128;
inline constexpr int mateScore = 32000;
inline constexpr int infiniteScore = mateScore + 1;
/// No evaluation reaches this; every mate does.
inline constexpr int leastMateScore = mateScore - 2 * plyLimit;

constexpr int matingIn(int plies) {
    return mateScore - plies;
}
constexpr int matedIn(int plies) {
    return plies - mateScore;
}
constexpr bool isMateScore(int score) {
    return score >= leastMateScore || score <= -leastMateScore;
}

/// The N of "mate in N": positive if the side to move mates, and negative or zero if it is mated.
constexpr std::optional<int> movesToMate(int score) {
    if (!isMateScore(score))
        return std::nullopt;
    return score > 0 ? (mateScore - score + 1) / 2 : -(mateScore + score) / 2;
}

} // namespace parlor::chess
