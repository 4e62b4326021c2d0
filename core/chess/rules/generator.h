#pragma once

#include "core/chess/rules/position.h"

namespace parlor::chess {

/// Whether the squares that king and rook cross and land on are empty but for those two.
inline bool castlingWayIsClear(Move castling, Bitboard occupied) {
    const Bitboard way = squaresBetween(castling.from(), castling.landingSquare()) |
                         squaresBetween(castling.to(), castling.rookLandingSquare()) |
                         bitOf(castling.landingSquare()) | bitOf(castling.rookLandingSquare());
    return (way & occupied & ~bitOf(castling.from()) & ~bitOf(castling.to())) == 0;
}

/// Finds the legal moves of `us` as sets of squares, so that a sink can list them or merely count them.
/// Most code wants `legalMoves` in moves.h. A sink has:
///
///     piece(from, targets)          pawns(step, targets)
///     promotions(step, targets)     special(move)
///
/// where a pawn comes from `target - step`, and the special moves are castling and en passant.
template <Color us>
class Generator {
public:
    explicit Generator(const Position& position)
        : position_(position), occupied_(position.occupied()), ours_(position.pieces(us)),
          theirs_(position.pieces(them)), king_(position.kingSquare(us)) {
        findChecksAndPins();
    }

    /// With `noisyOnly`, just captures and promotions.
    template <bool noisyOnly = false, typename Sink>
    void generate(Sink& sink) const {
        const Bitboard wanted = noisyOnly ? theirs_ : ~ours_;
        if (!hasSeveral(checkers_)) {
            const Bitboard answers =
                checkers_ == 0 ? allSquares : checkers_ | squaresBetween(king_, lowestSquare(checkers_));
            pawnMoves<noisyOnly>(sink, answers);
            pieceMoves(sink, wanted & answers);
        }
        kingMoves<noisyOnly>(sink, wanted);
    }

private:
    static constexpr Color them = opposite(us);

    void findChecksAndPins() {
        checkers_ = theirs_ & ((knightAttacks(king_) & position_.pieces(PieceType::Knight)) |
                               (pawnAttacks(us, king_) & position_.pieces(PieceType::Pawn)));
        diagonalPins_ = traceSliders(bishopRays(king_) & position_.diagonalSliders() & theirs_);
        straightPins_ = traceSliders(rookRays(king_) & position_.straightSliders() & theirs_);
    }

    /// Notes those that give check, and returns the lines of those that pin, themselves included.
    Bitboard traceSliders(Bitboard sliders) {
        Bitboard lines = 0;
        for (const Square slider : SquaresOf(sliders)) {
            const Bitboard line = squaresBetween(king_, slider);
            const Bitboard blockers = line & occupied_;
            if (blockers == 0)
                checkers_ |= bitOf(slider);
            else if (!hasSeveral(blockers) && (blockers & ours_) != 0)
                lines |= line | bitOf(slider);
        }
        return lines;
    }

    template <bool noisyOnly, typename Sink>
    void pawnMoves(Sink& sink, Bitboard answers) const {
        constexpr int step = pawnStep(us);
        constexpr Bitboard farRank = rankSquares(us, lastRank);
        const Bitboard pawns = position_.pieces(PieceType::Pawn) & ours_;
        const Bitboard free = shiftForward(us, pawns & ~(diagonalPins_ | straightPins_));
        const Bitboard onDiagonal = shiftForward(us, pawns & diagonalPins_);
        const Bitboard onFile = shiftForward(us, pawns & straightPins_) & straightPins_;

        const Bitboard victims = theirs_ & answers;
        const Bitboard west = (shiftWest(free) | (shiftWest(onDiagonal) & diagonalPins_)) & victims;
        const Bitboard east = (shiftEast(free) | (shiftEast(onDiagonal) & diagonalPins_)) & victims;
        const Bitboard stepped = (free | onFile) & ~occupied_;
        sink.pawns(step - 1, west & ~farRank);
        sink.pawns(step + 1, east & ~farRank);
        if constexpr (!noisyOnly) {
            sink.pawns(step, stepped & answers & ~farRank);
            sink.pawns(2 * step, shiftForward(us, stepped & rankSquares(us, 2)) & ~occupied_ & answers);
        }
        if (((west | east | stepped) & farRank) != 0) {
            sink.promotions(step - 1, west & farRank);
            sink.promotions(step + 1, east & farRank);
            sink.promotions(step, stepped & answers & farRank);
        }
        for (const Square pawn : SquaresOf(position_.enPassantCapturers()))
            sink.special(Move::enPassant(pawn, position_.enPassantSquare()));
    }

    template <typename Sink>
    void pieceMoves(Sink& sink, Bitboard targets) const {
        const Bitboard free = ours_ & ~(diagonalPins_ | straightPins_);
        for (const Square from : SquaresOf(position_.pieces(PieceType::Knight) & free))
            sink.piece(from, knightAttacks(from) & targets);
        for (const Square from : SquaresOf(position_.diagonalSliders() & free))
            sink.piece(from, bishopAttacks(from, occupied_) & targets);
        for (const Square from : SquaresOf(position_.straightSliders() & free))
            sink.piece(from, rookAttacks(from, occupied_) & targets);
        if (free == ours_)
            return;
        for (const Square from : SquaresOf(position_.diagonalSliders() & ours_ & diagonalPins_))
            sink.piece(from, bishopAttacks(from, occupied_) & targets & diagonalPins_);
        for (const Square from : SquaresOf(position_.straightSliders() & ours_ & straightPins_))
            sink.piece(from, rookAttacks(from, occupied_) & targets & straightPins_);
    }

    /// Those of `squares` that the enemy attacks once our king is out of the way.
    [[nodiscard]] Bitboard attackedAmong(Bitboard squares) const {
        const Bitboard blockers = occupied_ ^ bitOf(king_);
        Bitboard attacked = attacksOfPawns(them, position_.pieces(PieceType::Pawn) & theirs_) |
                            kingAttacks(position_.kingSquare(them));
        for (const Square from : SquaresOf(position_.pieces(PieceType::Knight) & theirs_))
            attacked |= knightAttacks(from);
        for (const Square from : SquaresOf(position_.diagonalSliders() & theirs_)) {
            if ((bishopRays(from) & squares) != 0)
                attacked |= bishopAttacks(from, blockers);
        }
        for (const Square from : SquaresOf(position_.straightSliders() & theirs_)) {
            if ((rookRays(from) & squares) != 0)
                attacked |= rookAttacks(from, blockers);
        }
        return attacked & squares;
    }

    static Bitboard kingsWay(Move castling) {
        return squaresBetween(castling.from(), castling.landingSquare()) | bitOf(castling.landingSquare());
    }

    template <bool noisyOnly, typename Sink>
    void kingMoves(Sink& sink, Bitboard wanted) const {
        const Bitboard steps = kingAttacks(king_) & wanted;
        Bitboard toCheck = steps;
        Bitboard readyRooks = 0;
        if (!noisyOnly && checkers_ == 0) {
            // In Chess960 the rook may be all that shields the king along the rank.
            for (const Square rook : SquaresOf(position_.castlingRooks() & ours_ & ~straightPins_)) {
                const Move castling = Move::castling(king_, rook);
                if ((squaresBetween(king_, rook) & occupied_) == 0 &&
                    castlingWayIsClear(castling, occupied_)) {
                    readyRooks |= bitOf(rook);
                    toCheck |= kingsWay(castling);
                }
            }
        }
        if (toCheck == 0)
            return;
        const Bitboard attacked = attackedAmong(toCheck);
        sink.piece(king_, steps & ~attacked);
        for (const Square rook : SquaresOf(readyRooks)) {
            const Move castling = Move::castling(king_, rook);
            if ((kingsWay(castling) & attacked) == 0)
                sink.special(castling);
        }
    }

    const Position& position_;
    Bitboard occupied_;
    Bitboard ours_;
    Bitboard theirs_;
    Square king_;
    Bitboard checkers_ = 0;
    Bitboard diagonalPins_ = 0;
    Bitboard straightPins_ = 0;
};

/// A sink that appends to a list.
struct MoveLister {
    MoveList& moves;

    void piece(Square from, Bitboard targets) {
        for (const Square to : SquaresOf(targets))
            moves.add(Move(from, to));
    }
    void pawns(int step, Bitboard targets) {
        for (const Square to : SquaresOf(targets))
            moves.add(Move(to - step, to));
    }
    void promotions(int step, Bitboard targets) {
        for (const Square to : SquaresOf(targets)) {
            for (const PieceType type :
                 {PieceType::Queen, PieceType::Rook, PieceType::Bishop, PieceType::Knight})
                moves.add(Move::promotion(to - step, to, type));
        }
    }
    void special(Move move) { moves.add(move); }
};

/// A sink that only counts.
struct MoveCounter {
    static constexpr int promotionChoices = 4;
    int count = 0;

    void piece(Square, Bitboard targets) { count += countOf(targets); }
    void pawns(int, Bitboard targets) { count += countOf(targets); }
    void promotions(int, Bitboard targets) { count += promotionChoices * countOf(targets); }
    void special(Move) { ++count; }
};

template <bool noisyOnly = false, typename Sink>
void generateMoves(const Position& position, Sink& sink) {
    if (position.sideToMove() == Color::White)
        Generator<Color::White>(position).generate<noisyOnly>(sink);
    else
        Generator<Color::Black>(position).generate<noisyOnly>(sink);
}

} // namespace parlor::chess
