#pragma once

#include "core/chess/rules/attacks.h"
#include "core/chess/rules/position.h"

// What the material on the board says about how the rest of the evaluation should be read.
namespace parlor::chess {

inline constexpr int fullPhase = 24;
inline constexpr int fullWinningChances = 128;

/// From `fullPhase` at the start of a game down to 0 when only kings and pawns are left.
inline int phaseOf(const Position& position) {
    const int minors = countOf(position.pieces(PieceType::Knight) | position.pieces(PieceType::Bishop));
    return std::min(fullPhase, minors + 2 * countOf(position.pieces(PieceType::Rook)) +
                                   4 * countOf(position.pieces(PieceType::Queen)));
}

/// The worth of a side's pieces, pawns aside.
inline int officerValue(const Position& position, Color color) {
    int value = 0;
    for (const PieceType type : {PieceType::Knight, PieceType::Bishop, PieceType::Rook, PieceType::Queen})
        value += valueOf(type) * countOf(position.pieces(color, type));
    return value;
}

/// How much of an end-game advantage `strong` can expect to cash, out of `fullWinningChances`: little with
/// no pawns and only a minor piece more, with bishops of opposite colours, or with the wrong rook's pawn.
int winningChances(const Position& position, Color strong);

/// Against a bare king: a score for `strong` that grows as the king is driven to where it can be mated.
/// 0 if the defender has more than a king, or `strong` needs to promote first.
int matingProgress(const Position& position, Color strong);

} // namespace parlor::chess
