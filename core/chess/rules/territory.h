#pragma once

#include "core/chess/rules/position.h"

namespace parlor::chess {

/// The squares, occupied or not, that each side attacks with more pieces than the other. Pinned pieces
/// count; a piece behind another does not.
struct Territory {
    Bitboard white = 0;
    Bitboard black = 0;

    [[nodiscard]] Bitboard squares(Color color) const { return color == Color::White ? white : black; }
    [[nodiscard]] int count(Color color) const { return countOf(squares(color)); }
};

Territory territoryOf(const Position& position);

} // namespace parlor::chess
