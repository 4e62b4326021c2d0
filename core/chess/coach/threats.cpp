#include "core/chess/coach/threats.h"

#include "core/chess/rules/exchange.h"
#include "core/chess/rules/moves.h"

namespace parlor::chess {

std::vector<Move> winningCaptures(Position position, Color attacker) {
    if (position.sideToMove() != attacker)
        position.setSideToMove(attacker);
    std::vector<Move> captures;
    for (const Square target :
         SquaresOf(position.pieces(opposite(attacker)) & ~position.pieces(PieceType::King))) {
        Move best;
        int bestGain = 0;
        for (const Square from : SquaresOf(position.attackersOf(target, attacker))) {
            const Move capture = findMove(position, from, target);
            if (const int gain = capture ? staticExchange(position, capture) : 0; gain > bestGain) {
                best = capture;
                bestGain = gain;
            }
        }
        if (best)
            captures.push_back(best);
    }
    return captures;
}

Bitboard hangingPieces(const Position& position, Color color) {
    Bitboard hanging = 0;
    for (const Move capture : winningCaptures(position, opposite(color)))
        hanging |= bitOf(capture.to());
    return hanging;
}

Move mateThreat(Position position, Color attacker) {
    if (position.sideToMove() != attacker) {
        if (position.inCheck())
            return {};
        position.play(Move::null());
    }
    for (const Move move : legalMoves(position)) {
        if (const Position next = position.after(move); next.inCheck() && !hasLegalMove(next))
            return move;
    }
    return {};
}

} // namespace parlor::chess
