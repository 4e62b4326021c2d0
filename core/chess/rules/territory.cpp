#include "core/chess/rules/territory.h"

namespace parlor::chess {

Territory territoryOf(const Position& position) {
    std::array<int, squareCount> whiteLead{};
    for (const Square from : SquaresOf(position.occupied())) {
        const Piece piece = position.pieceAt(from);
        for (const Square square : SquaresOf(attacksOf(piece, from, position.occupied())))
            whiteLead[square] += colorOf(piece) == Color::White ? 1 : -1;
    }
    Territory territory;
    for (Square square = 0; square < squareCount; ++square) {
        territory.white |= whiteLead[square] > 0 ? bitOf(square) : 0;
        territory.black |= whiteLead[square] < 0 ? bitOf(square) : 0;
    }
    return territory;
}

} // namespace parlor::chess
