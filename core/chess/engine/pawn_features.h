#pragma once

#include "core/chess/engine/terms.h"
#include "core/chess/rules/position.h"

// Features go to a tally, which has `add(color, weight, times)` and `addAttack(color, weight, times)`. The
// engine's tally sums weights and the tuner's counts them, so that both see the very same features.
namespace parlor::chess {

/// Every square in front of any of `squares`, as `color` advances.
constexpr Bitboard squaresAhead(Color color, Bitboard squares) {
    squares = shiftForward(color, squares);
    for (int shift = boardSide; shift < squareCount; shift *= 2)
        squares |= color == Color::White ? squares << shift : squares >> shift;
    return squares;
}

constexpr Bitboard squaresBeside(Bitboard squares) {
    return shiftWest(squares) | shiftEast(squares);
}

template <Color us>
Bitboard passedPawnsOf(const Position& position) {
    const Bitboard ours = position.pieces(us, PieceType::Pawn);
    const Bitboard barred = squaresAhead(opposite(us), position.pieces(opposite(us), PieceType::Pawn));
    return ours & ~(barred | squaresBeside(barred) | squaresAhead(opposite(us), ours));
}

/// What depends on the pawns alone, and so can be cached.
template <Color us, typename Tally>
void tallyPawnStructure(const Position& position, Tally& tally) {
    constexpr Color them = opposite(us);
    const Bitboard ours = position.pieces(us, PieceType::Pawn);
    const Bitboard theirs = position.pieces(them, PieceType::Pawn);
    const Bitboard passed = passedPawnsOf<us>(position);
    const Bitboard opposed = squaresAhead(them, theirs);
    const Bitboard helpable = squaresBeside(ours | squaresAhead(us, ours));
    const Bitboard isolated = ours & ~helpable & ~squaresBeside(squaresAhead(them, ours));
    const Bitboard backward =
        ours & ~helpable & ~isolated & shiftForward(them, attacksOfPawns(them, theirs) | theirs);
    tally.add(us, term::isolated[0], countOf(isolated));
    tally.add(us, term::backward[0], countOf(backward));
    tally.add(us, term::weakAndExposed[0], countOf((isolated | backward) & ~opposed));
    tally.add(us, term::doubled[0], countOf(ours & squaresAhead(them, ours)));

    for (const Square pawn : SquaresOf(ours)) {
        const int rank = relativeRank(us, pawn);
        const Bitboard bit = bitOf(pawn);
        tally.addPiece(us, PieceType::Pawn, pawn);
        tally.add(us, term::phalanx[rank], contains(squaresBeside(ours), pawn));
        tally.add(us, term::supported[rank], countOf(pawnAttacks(them, pawn) & ours));
        if (contains(passed, pawn)) {
            tally.add(us, term::passed[rank], 1);
            tally.add(us, term::passedFile[term::halfFileOf(fileOf(pawn))], 1);
        } else if (!contains(opposed, pawn)) {
            const int sentries = countOf(squaresBeside(squaresAhead(us, bit)) & theirs);
            const int helpers = countOf(squaresBeside(bit | squaresAhead(them, bit)) & ours);
            tally.add(us, term::candidate[rank], sentries > 0 && helpers >= sentries);
        }
    }
}

/// What depends on the pawns and our king alone, and so can be cached too.
template <Color us, typename Tally>
void tallyKingShelter(const Position& position, Tally& tally) {
    constexpr Color them = opposite(us);
    const Square king = position.kingSquare(us);
    const Bitboard kingRank = rankSquares(rankOf(king));
    const Bitboard pawns = position.pieces(PieceType::Pawn);
    const Bitboard inFront = pawns & (kingRank | squaresAhead(us, kingRank));
    const auto nearestRank = [](Bitboard squares) {
        return squares == 0
                   ? 0
                   : relativeRank(us, us == Color::White ? lowestSquare(squares) : highestSquare(squares));
    };
    const int centreFile = std::clamp(fileOf(king), 1, lastFile - 1);
    for (int file = centreFile - 1; file <= centreFile + 1; ++file) {
        const int ourRank = nearestRank(inFront & fileSquares(file) & position.pieces(us));
        const int theirRank = nearestRank(inFront & fileSquares(file) & position.pieces(them));
        const bool isBlocked = ourRank != 0 && theirRank == ourRank + 1;
        tally.add(us,
                  term::shelter[term::halfFileOf(file) * term::shelterRanks +
                                std::min(ourRank, term::shelterRanks - 1)],
                  1);
        tally.add(us, term::storm[(isBlocked ? boardSide : 0) + theirRank], 1);
        tally.addAttack(them, term::openKingFile[0], ourRank == 0 || ourRank >= term::shelterRanks - 1);
    }
    int distance = pawns == 0 ? 0 : boardSide;
    for (const Square pawn : SquaresOf(pawns))
        distance = std::min(distance, squareDistance(king, pawn));
    tally.add(us, term::pawnDistance[0], distance);
    tally.addPiece(us, PieceType::King, king);
}

template <typename Tally>
void tallyPawnsAndKings(const Position& position, Tally& tally) {
    tallyPawnStructure<Color::White>(position, tally);
    tallyPawnStructure<Color::Black>(position, tally);
    tallyKingShelter<Color::White>(position, tally);
    tallyKingShelter<Color::Black>(position, tally);
}

} // namespace parlor::chess
