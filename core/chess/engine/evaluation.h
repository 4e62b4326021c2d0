#pragma once

#include "core/chess/engine/terms.h"
#include "core/chess/rules/position.h"

#include <vector>

namespace parlor::chess {

/// Judges a position without looking ahead. It caches pawn structures, so each thread needs its own.
class Evaluator {
public:
    /// The features seen so far, for White.
    struct Sum {
        Tapered score;
        std::array<int, colorCount> attack{};
    };
    struct CachedPawns {
        Key key = 0;
        Sum sum;
    };

    /// In hundredths of a pawn, for the side to move.
    int evaluate(const Position& position);

private:
    static constexpr std::size_t cacheSize = 8192;
    std::vector<CachedPawns> cache_ = std::vector<CachedPawns>(cacheSize);
};

} // namespace parlor::chess
