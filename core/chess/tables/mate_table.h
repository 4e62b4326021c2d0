#pragma once

#include "core/chess/rules/squares.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace parlor::chess {

/// A white king and piece against a black king.
struct ThreeMen {
    Square king;
    Square piece;
    Square loneKing;
};

/// The distance to mate in every position of king and one queen, rook or pawn against king, found by
/// working backwards from the mates. It takes half a megabyte.
class MateTable {
public:
    /// Computed when first asked for, from any thread.
    static const MateTable& of(PieceType type);

    /// With best play by both; nothing for a draw.
    [[nodiscard]] std::optional<int> pliesToMate(ThreeMen men, Color toMove) const;

private:
    class Builder;

    std::array<std::vector<std::uint8_t>, colorCount> plies_;
};

} // namespace parlor::chess
