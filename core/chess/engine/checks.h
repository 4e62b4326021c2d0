#pragma once

#include "core/chess/rules/position.h"

namespace parlor::chess {

/// Whether a move checks, directly or by uncovering a slider, without playing it. It misses the rare checks
/// by castling, promotion and en passant, which is good enough for deciding what to search.
inline bool looksLikeCheck(const Position& position, Move move) {
    const Color us = position.sideToMove();
    const Square king = position.kingSquare(opposite(us));
    const Bitboard blockers = (position.occupied() ^ bitOf(move.from())) | bitOf(move.to());
    const Piece mirror = makePiece(opposite(us), typeOf(position.pieceAt(move.from())));
    if (contains(attacksOf(mirror, king, blockers), move.to()))
        return true;
    const Bitboard others = position.pieces(us) ^ bitOf(move.from());
    if (contains(bishopRays(king), move.from()))
        return (bishopAttacks(king, blockers) & position.diagonalSliders() & others) != 0;
    return contains(rookRays(king), move.from()) &&
           (rookAttacks(king, blockers) & position.straightSliders() & others) != 0;
}

} // namespace parlor::chess
