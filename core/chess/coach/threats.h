#pragma once

#include "core/chess/rules/position.h"

#include <vector>

namespace parlor::chess {

/// For each enemy piece that `attacker` would gain by taking if it were to move, the capture that gains
/// most. A pinned piece threatens nothing off its line.
std::vector<Move> winningCaptures(Position position, Color attacker);

/// The pieces of `color` that the other side would gain by taking.
Bitboard hangingPieces(const Position& position, Color color);

/// A move with which `attacker` would mate at once if it were to move, or no move.
Move mateThreat(Position position, Color attacker);

} // namespace parlor::chess
