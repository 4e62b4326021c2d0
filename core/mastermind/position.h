#pragma once

#include "core/mastermind/code.h"

namespace parlor::mastermind {

/// All that a code breaker knows: the turns so far, and the secrets that fit them. It never holds the secret.
struct Position {
    Shape shape;
    std::vector<Turn> turns;
    /// In rising order.
    std::vector<Code> candidates;

    static Position after(const Shape& shape, std::span<const Turn> turns = {});

    /// Where `guess` can lead, by rising feedback, unless it wins.
    [[nodiscard]] std::vector<Position> split(const Code& guess) const;
    [[nodiscard]] bool isCandidate(const Code& code) const;
};

/// Digits that can stand in for one another, so that guesses which differ only in them are equally good.
struct Symmetry {
    /// In no guess so far.
    unsigned untried = 0;
    /// In no candidate.
    unsigned ruledOut = 0;

    static Symmetry of(const Position& position);
    /// Whether `guess` is the lowest of those like it.
    [[nodiscard]] bool isLowest(const Code& guess) const;

    friend auto operator<=>(const Symmetry&, const Symmetry&) = default;
};

/// The lowest guess of each kind, in rising order.
std::vector<Code> distinctGuesses(const Position& position);
/// One first guess for each way to repeat digits: 1111, 1112, 1122, 1123, 1234.
std::vector<Code> distinctOpenings(const Shape& shape);

} // namespace parlor::mastermind
