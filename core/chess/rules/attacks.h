#pragma once

#include "core/chess/rules/squares.h"

#include <array>

// Sliding pieces use "kindergarten" bitboards: a multiplication gathers the six inner squares of a line
// into an index. The tables are small enough to be constants, so nothing is computed at start-up, and no
// instruction is needed that some processors lack or run slowly.
namespace parlor::chess {

struct AttackTables {
    static constexpr int innerOccupancies = 64;
    static constexpr int indexShift = 58;
    /// Turns a2 to a7 into the top six bits.
    static constexpr Bitboard fileGatherer = 0x0080402010080400;

    template <typename Value>
    using BySquare = std::array<Value, squareCount>;
    using ByOccupancy = std::array<Bitboard, innerOccupancies>;

    std::array<BySquare<Bitboard>, colorCount> pawn;
    BySquare<Bitboard> knight;
    BySquare<Bitboard> king;
    BySquare<Bitboard> diagonal;
    BySquare<Bitboard> antidiagonal;
    BySquare<Bitboard> bishopRays;
    BySquare<Bitboard> rookRays;
    /// For a slider's file: the files that it reaches, on every rank.
    std::array<ByOccupancy, boardSide> filesReached;
    /// For a rook's rank on the a-file: the squares that it reaches there.
    std::array<ByOccupancy, boardSide> ranksReached;
    BySquare<BySquare<Bitboard>> between;
};

extern const AttackTables attackTables;

inline Bitboard pawnAttacks(Color color, Square square) {
    return attackTables.pawn[indexOf(color)][square];
}
/// What any of the pawns attacks.
constexpr Bitboard attacksOfPawns(Color color, Bitboard pawns) {
    return shiftForward(color, shiftWest(pawns) | shiftEast(pawns));
}
inline Bitboard knightAttacks(Square square) {
    return attackTables.knight[square];
}
inline Bitboard kingAttacks(Square square) {
    return attackTables.king[square];
}
/// What a bishop attacks on an empty board.
inline Bitboard bishopRays(Square square) {
    return attackTables.bishopRays[square];
}
inline Bitboard rookRays(Square square) {
    return attackTables.rookRays[square];
}
/// The squares strictly between two on one rank, file or diagonal; otherwise none.
inline Bitboard squaresBetween(Square a, Square b) {
    return attackTables.between[a][b];
}

/// Along a line through `square` that has at most one square on each file.
inline Bitboard attacksAlong(Bitboard line, Square square, Bitboard occupied) {
    const Bitboard index = ((line & occupied) * fileSquares(1)) >> AttackTables::indexShift;
    return line & attackTables.filesReached[fileOf(square)][index];
}

/// Up to and including the first occupied square in each direction.
inline Bitboard bishopAttacks(Square square, Bitboard occupied) {
    return attacksAlong(attackTables.diagonal[square], square, occupied) |
           attacksAlong(attackTables.antidiagonal[square], square, occupied);
}
inline Bitboard rookAttacks(Square square, Bitboard occupied) {
    const int file = fileOf(square);
    const int rank = rankOf(square);
    const Bitboard rankIndex = (occupied >> makeSquare(1, rank)) % AttackTables::innerOccupancies;
    const Bitboard fileIndex =
        (((occupied >> file) & fileSquares(0)) * AttackTables::fileGatherer) >> AttackTables::indexShift;
    return (attackTables.filesReached[file][rankIndex] & rankSquares(rank)) |
           attackTables.ranksReached[rank][fileIndex] << file;
}
inline Bitboard queenAttacks(Square square, Bitboard occupied) {
    return bishopAttacks(square, occupied) | rookAttacks(square, occupied);
}

/// What `piece` would attack from `square`.
inline Bitboard attacksOf(Piece piece, Square square, Bitboard occupied) {
    switch (typeOf(piece)) {
    case PieceType::Pawn: return pawnAttacks(colorOf(piece), square);
    case PieceType::Knight: return knightAttacks(square);
    case PieceType::Bishop: return bishopAttacks(square, occupied);
    case PieceType::Rook: return rookAttacks(square, occupied);
    case PieceType::Queen: return queenAttacks(square, occupied);
    case PieceType::King: return kingAttacks(square);
    case PieceType::None: break;
    }
    return 0;
}

} // namespace parlor::chess
