#pragma once

#include "core/chess/rules/pieces.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <string>
#include <string_view>

namespace parlor::chess {

/// 0 is a1, 7 is h1 and 63 is h8. Files and ranks count from 0.
using Square = int;
/// A set of squares, a bit for each.
using Bitboard = std::uint64_t;

inline constexpr int boardSide = 8;
inline constexpr int squareCount = 64;
inline constexpr Square noSquare = squareCount;
inline constexpr int lastFile = 7;
inline constexpr int lastRank = 7;

constexpr Square makeSquare(int file, int rank) {
    return rank * boardSide + file;
}
constexpr int fileOf(Square square) {
    return square & lastFile;
}
constexpr int rankOf(Square square) {
    return square >> 3;
}
constexpr bool isOnBoard(int file, int rank) {
    return file >= 0 && file <= lastFile && rank >= 0 && rank <= lastRank;
}
/// The square as `color` sees it from its own side: Black's e8 is e1.
constexpr Square relativeSquare(Color color, Square square) {
    return color == Color::White ? square : square ^ makeSquare(0, lastRank);
}
constexpr int relativeRank(Color color, Square square) {
    return rankOf(relativeSquare(color, square));
}
/// What a pawn's step adds to its square.
constexpr int pawnStep(Color color) {
    return color == Color::White ? boardSide : -boardSide;
}
/// In king's moves.
constexpr int squareDistance(Square a, Square b) {
    const int files = fileOf(a) - fileOf(b);
    const int ranks = rankOf(a) - rankOf(b);
    return std::max(std::max(files, -files), std::max(ranks, -ranks));
}

constexpr char fileLetter(int file) {
    return static_cast<char>('a' + file);
}
constexpr char rankDigit(int rank) {
    return static_cast<char>('1' + rank);
}
/// "e4"
inline std::string squareName(Square square) {
    return {fileLetter(fileOf(square)), rankDigit(rankOf(square))};
}
/// Reads "e4"; noSquare for anything else.
constexpr Square parseSquare(std::string_view name) {
    return name.size() == 2 && isOnBoard(name[0] - 'a', name[1] - '1')
               ? makeSquare(name[0] - 'a', name[1] - '1')
               : noSquare;
}

inline constexpr Bitboard allSquares = ~Bitboard{0};
inline constexpr Bitboard darkSquares = 0xAA55AA55AA55AA55;

constexpr Bitboard bitOf(Square square) {
    return Bitboard{1} << square;
}
constexpr Bitboard fileSquares(int file) {
    return Bitboard{0x0101010101010101} << file;
}
constexpr Bitboard rankSquares(int rank) {
    return Bitboard{0xFF} << (rank * boardSide);
}
/// A rank counted from the side of `color`.
constexpr Bitboard rankSquares(Color color, int rank) {
    return rankSquares(color == Color::White ? rank : lastRank - rank);
}
constexpr bool contains(Bitboard squares, Square square) {
    return ((squares >> square) & 1) != 0;
}
constexpr int countOf(Bitboard squares) {
    return std::popcount(squares);
}
constexpr bool hasSeveral(Bitboard squares) {
    return (squares & (squares - 1)) != 0;
}
/// noSquare for the empty set.
constexpr Square lowestSquare(Bitboard squares) {
    return std::countr_zero(squares);
}
/// The set must not be empty.
constexpr Square highestSquare(Bitboard squares) {
    return squareCount - 1 - std::countl_zero(squares);
}

/// Every square moved one rank in the direction that the pawns of `color` go.
constexpr Bitboard shiftForward(Color color, Bitboard squares) {
    return color == Color::White ? squares << boardSide : squares >> boardSide;
}
/// Towards the a-file.
constexpr Bitboard shiftWest(Bitboard squares) {
    return (squares & ~fileSquares(0)) >> 1;
}
constexpr Bitboard shiftEast(Bitboard squares) {
    return (squares & ~fileSquares(lastFile)) << 1;
}

/// Walks a set from a1 to h8: `for (const Square square : SquaresOf(set))`.
class SquaresOf {
public:
    explicit constexpr SquaresOf(Bitboard squares) : rest_(squares) {}

    [[nodiscard]] constexpr SquaresOf begin() const { return *this; }
    [[nodiscard]] static constexpr SquaresOf end() { return SquaresOf(0); }
    constexpr Square operator*() const { return lowestSquare(rest_); }
    constexpr void operator++() { rest_ &= rest_ - 1; }
    friend constexpr bool operator==(SquaresOf, SquaresOf) = default;

private:
    Bitboard rest_;
};

} // namespace parlor::chess
