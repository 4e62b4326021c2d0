#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace parlor::chess {

enum class Color : std::uint8_t { White, Black };
enum class PieceType : std::uint8_t { Pawn, Knight, Bishop, Rook, Queen, King, None };
enum class Piece : std::uint8_t {
    WhitePawn,
    BlackPawn,
    WhiteKnight,
    BlackKnight,
    WhiteBishop,
    BlackBishop,
    WhiteRook,
    BlackRook,
    WhiteQueen,
    BlackQueen,
    WhiteKing,
    BlackKing,
    None
};

inline constexpr int colorCount = 2;
inline constexpr int pieceTypeCount = 6;
inline constexpr int pieceCount = 12;
inline constexpr std::array<Color, colorCount> bothColors{Color::White, Color::Black};
/// From the cheapest to the king.
inline constexpr std::array<PieceType, pieceTypeCount> allPieceTypes{PieceType::Pawn,   PieceType::Knight,
                                                                     PieceType::Bishop, PieceType::Rook,
                                                                     PieceType::Queen,  PieceType::King};

constexpr int indexOf(Color color) {
    return static_cast<int>(color);
}
constexpr int indexOf(PieceType type) {
    return static_cast<int>(type);
}
constexpr int indexOf(Piece piece) {
    return static_cast<int>(piece);
}

constexpr Color opposite(Color color) {
    return static_cast<Color>(indexOf(color) ^ 1);
}
constexpr Piece makePiece(Color color, PieceType type) {
    return static_cast<Piece>(indexOf(type) * colorCount + indexOf(color));
}
/// PieceType::None for Piece::None.
constexpr PieceType typeOf(Piece piece) {
    return static_cast<PieceType>(indexOf(piece) / colorCount);
}
/// Means nothing for Piece::None.
constexpr Color colorOf(Piece piece) {
    return static_cast<Color>(indexOf(piece) % colorCount);
}

/// The textbook worth, in hundredths of a pawn. A king is never traded, so it counts for nothing.
constexpr int valueOf(PieceType type) {
    constexpr std::array<int, pieceTypeCount + 1> values{100, 300, 300, 500, 900, 0, 0};
    return values[indexOf(type)];
}

/// As FEN writes pieces, in the order of Piece.
inline constexpr std::string_view pieceLetters = "PpNnBbRrQqKk";

/// Upper case for White, and '.' for Piece::None.
constexpr char letterOf(Piece piece) {
    return piece == Piece::None ? '.' : pieceLetters[indexOf(piece)];
}
/// Upper case.
constexpr char letterOf(PieceType type) {
    return letterOf(makePiece(Color::White, type));
}
/// Piece::None for anything but a letter of FEN.
constexpr Piece pieceFromLetter(char letter) {
    switch (letter) {
    case 'P': return Piece::WhitePawn;
    case 'p': return Piece::BlackPawn;
    case 'N': return Piece::WhiteKnight;
    case 'n': return Piece::BlackKnight;
    case 'B': return Piece::WhiteBishop;
    case 'b': return Piece::BlackBishop;
    case 'R': return Piece::WhiteRook;
    case 'r': return Piece::BlackRook;
    case 'Q': return Piece::WhiteQueen;
    case 'q': return Piece::BlackQueen;
    case 'K': return Piece::WhiteKing;
    case 'k': return Piece::BlackKing;
    default: return Piece::None;
    }
}

} // namespace parlor::chess
