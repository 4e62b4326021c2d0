#pragma once

#include "core/mastermind/position.h"

namespace parlor::mastermind {

/// Ways to judge a guess by how it parts the candidates, looking one turn ahead.
enum class Measure {
    /// Knuth's: the smallest largest part.
    LargestPart,
    /// Kooi's: the most parts.
    PartCount,
    /// Irving's: the smallest part on average.
    ExpectedSize,
    /// Neuwirth's: the most information.
    Entropy,
};

/// The base 2 logarithm of a positive number, times `logarithmScale`. Whole numbers add up the same in any
/// order, and log(ab) is exactly log(a) + log(b), so that equal partitions tie on every platform.
std::int64_t scaledLogarithm(int number);
inline constexpr std::int64_t logarithmScale = 1 << 24;

/// The guesses that `measure` finds best: candidates first, and each kind in rising order.
std::vector<Code> bestByMeasure(const Position& position, std::span<const Code> guesses, Measure measure);

/// The first of those among all guesses.
Code greedyGuess(const Position& position, Measure measure);

/// The lowest candidate that gives every candidate a feedback of its own, if any: no guess does better.
const Code* perfectCandidate(const Position& position);

} // namespace parlor::mastermind
