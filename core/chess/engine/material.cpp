#include "core/chess/engine/material.h"

#include <cstdlib>

namespace parlor::chess {
namespace {

/// Rook's pawns cannot dislodge a king from the corner unless a bishop covers it.
bool isCornerFortress(const Position& position, Color strong) {
    const Bitboard pawns = position.pieces(strong, PieceType::Pawn);
    const int file = fileOf(lowestSquare(pawns));
    if ((file != 0 && file != lastFile) || (pawns & ~fileSquares(file)) != 0)
        return false;
    const Square corner = relativeSquare(strong, makeSquare(file, lastRank));
    const Bitboard wrongBishops =
        position.pieces(PieceType::Bishop) & (contains(darkSquares, corner) ? ~darkSquares : darkSquares);
    return !hasSeveral(position.pieces(strong) & ~pawns & ~wrongBishops) &&
           squareDistance(position.kingSquare(opposite(strong)), corner) <= 1;
}

bool hasOppositeBishops(const Position& position) {
    const Bitboard bishops = position.pieces(PieceType::Bishop);
    const auto isSplitBy = [bishops](Bitboard half) {
        return std::has_single_bit(bishops & half) && std::has_single_bit(bishops & ~half);
    };
    return isSplitBy(darkSquares) && isSplitBy(position.pieces(Color::White));
}

int stepsFromCentre(int line) {
    return std::max(boardSide / 2 - 1 - line, line - boardSide / 2);
}

} // namespace

int winningChances(const Position& position, Color strong) {
    constexpr int minorPiece = valueOf(PieceType::Bishop);
    constexpr int slim = 12;
    constexpr int withoutPawns = 84;
    constexpr int perPawn = 11;
    constexpr int oppositeBishopsAlone = 56;
    constexpr int oppositeBishopsWithOthers = 104;

    const int pawns = countOf(position.pieces(strong, PieceType::Pawn));
    const int ours = officerValue(position, strong);
    const int theirs = officerValue(position, opposite(strong));
    if (pawns == 0) {
        if (ours <= minorPiece)
            return 0;
        const bool twoKnights =
            ours == 2 * minorPiece && hasSeveral(position.pieces(strong, PieceType::Knight));
        return twoKnights || ours - theirs <= minorPiece ? slim : fullWinningChances;
    }
    if (isCornerFortress(position, strong))
        return 0;
    // The defender can give a piece for the last pawn.
    if (pawns == 1 && ours == minorPiece && theirs >= minorPiece)
        return fullWinningChances / 4;
    const int byPawns = std::min(fullWinningChances, withoutPawns + perPawn * pawns);
    if (!hasOppositeBishops(position))
        return byPawns;
    return std::min(byPawns, ours == minorPiece && theirs == minorPiece ? oppositeBishopsAlone
                                                                        : oppositeBishopsWithOthers);
}

int matingProgress(const Position& position, Color strong) {
    constexpr int certainWin = 600;
    constexpr int perStepToEdge = 25;
    constexpr int perStepToCorner = 60;
    constexpr int perStepCloser = 20;

    if (hasSeveral(position.pieces(opposite(strong))))
        return 0;
    const Bitboard bishops = position.pieces(PieceType::Bishop);
    const bool hasEasyMate =
        position.straightSliders() != 0 || ((bishops & darkSquares) != 0 && (bishops & ~darkSquares) != 0);
    if (!hasEasyMate && (bishops == 0 || position.pieces(PieceType::Knight) == 0))
        return 0;
    const Square king = position.kingSquare(opposite(strong));
    const int score = certainWin + officerValue(position, strong) +
                      valueOf(PieceType::Pawn) * countOf(position.pieces(PieceType::Pawn)) -
                      perStepCloser * squareDistance(king, position.kingSquare(strong));
    if (hasEasyMate)
        return score + perStepToEdge * (stepsFromCentre(fileOf(king)) + stepsFromCentre(rankOf(king)));
    // Bishop and knight mate only in a corner of the bishop's colour.
    const int file = (bishops & darkSquares) != 0 ? lastFile - fileOf(king) : fileOf(king);
    return score + perStepToCorner * std::abs(file - rankOf(king));
}

} // namespace parlor::chess
