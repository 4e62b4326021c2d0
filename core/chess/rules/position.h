#pragma once

#include "core/chess/rules/attacks.h"
#include "core/chess/rules/move.h"

#include <array>
#include <cstdint>

namespace parlor::chess {

/// A Zobrist hash.
using Key = std::uint64_t;

/// The random numbers that keys are made of.
struct KeyParts {
    std::array<std::array<Key, squareCount>, pieceCount> piece;
    std::array<Key, squareCount> castlingRook;
    std::array<Key, boardSide> enPassantFile;
    Key blackToMove;
};

extern const KeyParts keyParts;

/// Everything that a FEN says. It is small: copy it rather than take a move back.
/// Moves need a position that `whyUnplayable` has no objection to; an editor may hold any.
class Position {
public:
    /// An empty board, with White to move.
    Position() { board_.fill(Piece::None); }
    /// The start of a standard game.
    static Position initial();

    [[nodiscard]] Piece pieceAt(Square square) const { return board_[square]; }
    [[nodiscard]] Bitboard occupied() const { return byColor_[0] | byColor_[1]; }
    [[nodiscard]] Bitboard pieces(Color color) const { return byColor_[indexOf(color)]; }
    [[nodiscard]] Bitboard pieces(PieceType type) const { return byType_[indexOf(type)]; }
    [[nodiscard]] Bitboard pieces(Color color, PieceType type) const { return pieces(color) & pieces(type); }
    /// Bishops and queens of both colours.
    [[nodiscard]] Bitboard diagonalSliders() const {
        return pieces(PieceType::Bishop) | pieces(PieceType::Queen);
    }
    /// Rooks and queens of both colours.
    [[nodiscard]] Bitboard straightSliders() const {
        return pieces(PieceType::Rook) | pieces(PieceType::Queen);
    }
    /// noSquare if there is none.
    [[nodiscard]] Square kingSquare(Color color) const {
        return lowestSquare(pieces(color, PieceType::King));
    }

    [[nodiscard]] Color sideToMove() const { return sideToMove_; }
    /// The rooks, of both colours, that may still castle.
    [[nodiscard]] Bitboard castlingRooks() const { return castlingRooks_; }
    /// The rook that may still castle on that wing, or noSquare.
    [[nodiscard]] Square castlingRook(Color color, bool kingside) const;
    /// The square passed by the last move if it was a double step, whether or not a pawn can take there;
    /// otherwise noSquare.
    [[nodiscard]] Square enPassantSquare() const { return enPassantSquare_; }
    /// The pawns that may legally capture en passant.
    [[nodiscard]] Bitboard enPassantCapturers() const { return enPassantCapturers_; }
    /// Plies since the last capture or pawn move.
    [[nodiscard]] int halfmoveClock() const { return halfmoveClock_; }
    /// From 1; it grows after Black's move.
    [[nodiscard]] int moveNumber() const { return moveNumber_; }
    /// Changes only how castling is spelled: the rules are the same.
    [[nodiscard]] bool isChess960() const { return isChess960_; }

    /// Equal for positions that the repetition rule counts as the same.
    [[nodiscard]] Key key() const { return key_; }
    /// Of the pawns alone.
    [[nodiscard]] Key pawnKey() const { return pawnKey_; }

    /// The pieces of both colours that attack `square` if only `blockers` stand in the way. Pinned pieces
    /// attack too.
    [[nodiscard]] Bitboard attackersOf(Square square, Bitboard blockers) const;
    [[nodiscard]] Bitboard attackersOf(Square square, Color color) const {
        return attackersOf(square, occupied()) & pieces(color);
    }
    /// The pieces that give check to the side to move.
    [[nodiscard]] Bitboard checkers() const {
        return attackersOf(kingSquare(sideToMove_), opposite(sideToMove_));
    }
    [[nodiscard]] bool inCheck() const { return checkers() != 0; }
    /// The pieces of `color` that stand alone between their king and an enemy slider.
    [[nodiscard]] Bitboard pinned(Color color) const;
    /// Whether a move, other than castling, that the piece could make would leave its king safe.
    [[nodiscard]] bool keepsKingSafe(Move move) const;

    /// What `move` would take; PieceType::None if nothing.
    [[nodiscard]] PieceType capturedBy(Move move) const {
        return move.isCastling() || move.isNull() ? PieceType::None : typeOf(board_[move.victimSquare()]);
    }
    [[nodiscard]] bool isCapture(Move move) const { return capturedBy(move) != PieceType::None; }

    /// Makes a move that `isLegal` allows, unchecked. A null move advances the halfmove clock.
    void play(Move move);
    [[nodiscard]] Position after(Move move) const {
        Position next = *this;
        next.play(move);
        return next;
    }

    // Setting up. Changing a piece or the side to move clears the en passant square, and taking away a king
    // or rook clears its castling right, so set those two last.

    /// Piece::None empties the square.
    void setPiece(Square square, Piece piece);
    void setSideToMove(Color color);
    /// Keeps those that are rooks on the home rank beside their king, at most one to a wing.
    void setCastlingRooks(Bitboard rooks);
    /// Returns false, and clears it, unless a pawn can just have stepped over `square`.
    bool setEnPassantSquare(Square square);
    void setHalfmoveClock(int plies) { halfmoveClock_ = plies; }
    void setMoveNumber(int number) { moveNumber_ = number; }
    void setChess960(bool isChess960) { isChess960_ = isChess960; }

    friend bool operator==(const Position&, const Position&) = default;

private:
    void toggle(Square square, Piece piece);
    void put(Square square, Piece piece);
    void lift(Square square);
    void movePieces(Move move);
    void dropCastlingRooks(Bitboard rooks);
    void openEnPassant(Square square);
    void closeEnPassant();

    std::array<Bitboard, pieceTypeCount> byType_{};
    std::array<Bitboard, colorCount> byColor_{};
    std::array<Piece, squareCount> board_{};
    Bitboard castlingRooks_ = 0;
    Bitboard enPassantCapturers_ = 0;
    Key key_ = 0;
    Key pawnKey_ = 0;
    int halfmoveClock_ = 0;
    int moveNumber_ = 1;
    Square enPassantSquare_ = noSquare;
    Color sideToMove_ = Color::White;
    bool isChess960_ = false;
};

// These are the inner loop of every search, so they are defined where they can be inlined.

inline Bitboard Position::attackersOf(Square square, Bitboard blockers) const {
    return (pawnAttacks(Color::Black, square) & pieces(Color::White, PieceType::Pawn)) |
           (pawnAttacks(Color::White, square) & pieces(Color::Black, PieceType::Pawn)) |
           (knightAttacks(square) & pieces(PieceType::Knight)) |
           (kingAttacks(square) & pieces(PieceType::King)) |
           (bishopAttacks(square, blockers) & diagonalSliders()) |
           (rookAttacks(square, blockers) & straightSliders());
}

inline void Position::toggle(Square square, Piece piece) {
    const Key part = keyParts.piece[indexOf(piece)][square];
    byType_[indexOf(typeOf(piece))] ^= bitOf(square);
    byColor_[indexOf(colorOf(piece))] ^= bitOf(square);
    key_ ^= part;
    pawnKey_ ^= typeOf(piece) == PieceType::Pawn ? part : 0;
}

inline void Position::put(Square square, Piece piece) {
    toggle(square, piece);
    board_[square] = piece;
}

inline void Position::lift(Square square) {
    toggle(square, board_[square]);
    board_[square] = Piece::None;
}

inline void Position::dropCastlingRooks(Bitboard rooks) {
    for (const Square rook : SquaresOf(castlingRooks_ & rooks))
        key_ ^= keyParts.castlingRook[rook];
    castlingRooks_ &= ~rooks;
}

inline void Position::closeEnPassant() {
    if (enPassantCapturers_ != 0)
        key_ ^= keyParts.enPassantFile[fileOf(enPassantSquare_)];
    enPassantCapturers_ = 0;
    enPassantSquare_ = noSquare;
}

inline void Position::movePieces(Move move) {
    const Color us = opposite(sideToMove_);
    const Square from = move.from();
    const Square to = move.to();
    const Piece piece = board_[from];
    dropCastlingRooks(bitOf(from) | bitOf(to) | (typeOf(piece) == PieceType::King ? rankSquares(us, 0) : 0));
    lift(from);
    if (move.isCastling()) {
        lift(to);
        put(move.landingSquare(), piece);
        put(move.rookLandingSquare(), makePiece(us, PieceType::Rook));
        return;
    }
    if (board_[move.victimSquare()] != Piece::None) {
        lift(move.victimSquare());
        halfmoveClock_ = 0;
    }
    put(to, move.isPromotion() ? makePiece(us, move.promotedType()) : piece);
    if (typeOf(piece) == PieceType::Pawn) {
        halfmoveClock_ = 0;
        if ((from ^ to) == 2 * boardSide) {
            enPassantSquare_ = (from + to) / 2;
            if ((pawnAttacks(us, enPassantSquare_) & pieces(sideToMove_, PieceType::Pawn)) != 0)
                openEnPassant(enPassantSquare_);
        }
    }
}

inline void Position::play(Move move) {
    closeEnPassant();
    ++halfmoveClock_;
    moveNumber_ += indexOf(sideToMove_);
    sideToMove_ = opposite(sideToMove_);
    key_ ^= keyParts.blackToMove;
    if (!move.isNull())
        movePieces(move);
}

} // namespace parlor::chess
