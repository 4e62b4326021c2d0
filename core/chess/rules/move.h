#pragma once

#include "core/chess/rules/squares.h"

#include <array>
#include <cstdint>

namespace parlor::chess {

/// A move in sixteen bits. Castling is held as the king going to its own rook's square, which tells it
/// from a king's step even in Chess960; `landingSquare` is where the king ends.
class Move {
public:
    /// No move at all; false as a condition.
    constexpr Move() = default;
    /// A plain move or capture, a pawn's double step included.
    constexpr Move(Square from, Square to) : Move(from, to, plainKind) {}

    static constexpr Move promotion(Square from, Square to, PieceType type) {
        return {from, to, promotionKind + indexOf(type)};
    }
    static constexpr Move enPassant(Square from, Square to) { return {from, to, enPassantKind}; }
    static constexpr Move castling(Square king, Square rook) { return {king, rook, castlingKind}; }
    /// Passing the turn, as annotators do to show a threat.
    static constexpr Move null() { return {0, 0, nullKind}; }
    /// The inverse of `bits`.
    static constexpr Move fromBits(std::uint16_t bits) {
        Move move;
        move.bits_ = bits;
        return move;
    }

    [[nodiscard]] constexpr Square from() const { return bits_ & squareMask; }
    [[nodiscard]] constexpr Square to() const { return (bits_ >> toShift) & squareMask; }
    [[nodiscard]] constexpr bool isPlain() const { return kind() == plainKind; }
    [[nodiscard]] constexpr bool isEnPassant() const { return kind() == enPassantKind; }
    [[nodiscard]] constexpr bool isCastling() const { return kind() == castlingKind; }
    [[nodiscard]] constexpr bool isNull() const { return kind() == nullKind; }
    [[nodiscard]] constexpr bool isPromotion() const { return kind() > promotionKind; }
    /// PieceType::None unless this is a promotion.
    [[nodiscard]] constexpr PieceType promotedType() const {
        return isPromotion() ? static_cast<PieceType>(kind() - promotionKind) : PieceType::None;
    }

    /// For castling: whether it is O-O.
    [[nodiscard]] constexpr bool isKingside() const { return to() > from(); }
    /// Where the piece on `from` ends: `to`, except in castling.
    [[nodiscard]] constexpr Square landingSquare() const {
        return isCastling() ? makeSquare(isKingside() ? 'g' - 'a' : 'c' - 'a', rankOf(from())) : to();
    }
    /// For castling: where the rook ends.
    [[nodiscard]] constexpr Square rookLandingSquare() const {
        return makeSquare(isKingside() ? 'f' - 'a' : 'd' - 'a', rankOf(from()));
    }
    /// For a capture: where the victim stands.
    [[nodiscard]] constexpr Square victimSquare() const {
        return isEnPassant() ? makeSquare(fileOf(to()), rankOf(from())) : to();
    }

    [[nodiscard]] constexpr std::uint16_t bits() const { return bits_; }
    explicit constexpr operator bool() const { return bits_ != 0; }
    friend constexpr bool operator==(Move, Move) = default;

private:
    static constexpr int squareMask = 63;
    static constexpr int toShift = 6;
    static constexpr int kindShift = 12;
    static constexpr int plainKind = 0;
    static constexpr int enPassantKind = 1;
    static constexpr int castlingKind = 2;
    static constexpr int nullKind = 3;
    static constexpr int promotionKind = 4;

    constexpr Move(Square from, Square to, int kind)
        : bits_(static_cast<std::uint16_t>(from | to << toShift | kind << kindShift)) {}
    [[nodiscard]] constexpr int kind() const { return bits_ >> kindShift; }

    std::uint16_t bits_ = 0;
};

/// The moves of one position, with no allocation.
class MoveList {
public:
    /// Games have at most 218 moves to choose from; this leaves room for a set-up board full of queens.
    static constexpr int capacity = 512;

    // Not defaulted: the union leaves the storage unwritten, which would cost more than generating moves.
    MoveList() {}

    void add(Move move) { moves_[size_++] = move; }
    void clear() { size_ = 0; }
    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] bool contains(Move move) const { return std::find(begin(), end(), move) != end(); }

    Move& operator[](int index) { return moves_[index]; }
    Move operator[](int index) const { return moves_[index]; }
    Move* begin() { return moves_.data(); }
    Move* end() { return moves_.data() + size_; }
    [[nodiscard]] const Move* begin() const { return moves_.data(); }
    [[nodiscard]] const Move* end() const { return moves_.data() + size_; }

private:
    int size_ = 0;
    union {
        std::array<Move, capacity> moves_;
    };
};

} // namespace parlor::chess
