#include "core/chess/rules/legality.h"

#include "core/chess/rules/names.h"

namespace parlor::chess {
namespace {

int promotedPieceCount(const Position& position, Color color) {
    const auto beyond = [](Bitboard pieces, int atStart) { return std::max(0, countOf(pieces) - atStart); };
    const Bitboard bishops = position.pieces(color, PieceType::Bishop);
    return beyond(position.pieces(color, PieceType::Queen), 1) +
           beyond(position.pieces(color, PieceType::Rook), 2) +
           beyond(position.pieces(color, PieceType::Knight), 2) + beyond(bishops & darkSquares, 1) +
           beyond(bishops & ~darkSquares, 1);
}

/// One move gives two checks only by uncovering a slider, and never from both ends of one line.
bool isPossibleCheck(const Position& position) {
    const Bitboard checkers = position.checkers();
    if (countOf(checkers) != 2)
        return countOf(checkers) < 2;
    const Square king = position.kingSquare(position.sideToMove());
    return (checkers & (position.diagonalSliders() | position.straightSliders())) != 0 &&
           !contains(squaresBetween(lowestSquare(checkers), highestSquare(checkers)), king);
}

} // namespace

std::vector<Message> whyUnplayable(const Position& position) {
    std::vector<Message> reasons;
    for (const Color color : bothColors) {
        const int kings = countOf(position.pieces(color, PieceType::King));
        if (kings == 0)
            reasons.push_back(Message("%1 has no king.", nameOf(color)));
        else if (kings > 1)
            reasons.push_back(Message("%1 has %2 kings.", nameOf(color), kings));
    }
    if (reasons.empty()) {
        const Color mover = position.sideToMove();
        const Square waitingKing = position.kingSquare(opposite(mover));
        if (squareDistance(waitingKing, position.kingSquare(mover)) == 1)
            reasons.push_back(Message("The kings stand next to each other."));
        else if (position.attackersOf(waitingKing, mover) != 0)
            reasons.push_back(
                Message("%1 is in check, but it is %2's move.", nameOf(opposite(mover)), nameOf(mover)));
    }
    for (const Square pawn :
         SquaresOf(position.pieces(PieceType::Pawn) & (rankSquares(0) | rankSquares(lastRank))))
        reasons.push_back(Message("A pawn cannot stand on %1.", squareName(pawn)));
    return reasons;
}

std::vector<Message> whyIllegal(const Position& position) {
    std::vector<Message> reasons = whyUnplayable(position);
    if (reasons.empty() && !isPossibleCheck(position))
        reasons.push_back(Message("No single move could have given all these checks to %1.",
                                  nameOf(position.sideToMove())));
    for (const Color color : bothColors) {
        const int pawns = countOf(position.pieces(color, PieceType::Pawn));
        if (pawns > boardSide)
            reasons.push_back(Message("%1 has %2 pawns; a side starts with 8.", nameOf(color), pawns));
        else if (pawns + promotedPieceCount(position, color) > boardSide)
            reasons.push_back(Message("%1 has more promoted pieces than missing pawns.", nameOf(color)));
    }
    return reasons;
}

} // namespace parlor::chess
