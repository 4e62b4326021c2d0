#include "core/chess/tables/mate_table.h"

#include "core/chess/rules/attacks.h"

namespace parlor::chess {
namespace {

constexpr int threeMenCount = squareCount * squareCount * squareCount;
constexpr std::uint8_t neverMated = 255;

constexpr int numberOf(ThreeMen men) {
    return (men.king * squareCount + men.piece) * squareCount + men.loneKing;
}
constexpr ThreeMen threeMenNumbered(int number) {
    return {number / (squareCount * squareCount), number / squareCount % squareCount, number % squareCount};
}

} // namespace

class MateTable::Builder {
public:
    explicit Builder(PieceType type) : type_(type), piece_(makePiece(Color::White, type)) {
        for (auto& plies : table_.plies_)
            plies.assign(threeMenCount, neverMated);
    }

    /// `queens` and `rooks` are what a pawn can become; the other tables have no use for them.
    MateTable build(const MateTable* queens = nullptr, const MateTable* rooks = nullptr) {
        for (int number = 0; number < threeMenCount; ++number) {
            const ThreeMen men = threeMenNumbered(number);
            if (!canStand(men))
                continue;
            countEscapes(men);
            for (const MateTable* promoted : {queens, rooks}) {
                if (promoted != nullptr)
                    notePromotion(men, *promoted);
            }
        }
        // Positions are settled in order of distance, so each win is the shortest and each loss the longest.
        for (int plies = 0; plies + 1 < neverMated; ++plies) {
            for (const int number : waiting_[plies]) {
                if (plies % 2 == 0)
                    retractWhiteMoves(threeMenNumbered(number), plies + 1);
                else if (table_.plies_[indexOf(Color::White)][number] == plies)
                    retractBlackMoves(threeMenNumbered(number), plies + 1);
            }
        }
        return std::move(table_);
    }

private:
    [[nodiscard]] bool canStand(ThreeMen men) const {
        const bool isStrayPawn =
            type_ == PieceType::Pawn && (rankOf(men.piece) == 0 || rankOf(men.piece) == lastRank);
        return men.piece != men.king && men.piece != men.loneKing &&
               squareDistance(men.king, men.loneKing) > 1 && !isStrayPawn;
    }

    /// Through the lone king, which cannot hide behind itself.
    [[nodiscard]] Bitboard attackedByPiece(ThreeMen men) const {
        return attacksOf(piece_, men.piece, bitOf(men.king));
    }

    void settle(ThreeMen men, Color toMove, int plies) {
        std::uint8_t& known = table_.plies_[indexOf(toMove)][numberOf(men)];
        if (plies >= known || (toMove == Color::White && contains(attackedByPiece(men), men.loneKing)))
            return;
        known = static_cast<std::uint8_t>(plies);
        waiting_[plies].push_back(numberOf(men));
    }

    /// Taking the piece is an escape that is never refuted.
    void countEscapes(ThreeMen men) {
        const Bitboard attacked = attackedByPiece(men);
        const int escapes = countOf(kingAttacks(men.loneKing) & ~kingAttacks(men.king) & ~attacked);
        escapes_[numberOf(men)] = static_cast<std::uint8_t>(escapes);
        if (escapes == 0 && contains(attacked, men.loneKing))
            settle(men, Color::Black, 0);
    }

    void notePromotion(ThreeMen men, const MateTable& promoted) {
        if (rankOf(men.piece) != lastRank - 1)
            return;
        if (const auto plies =
                promoted.pliesToMate({men.king, men.piece + boardSide, men.loneKing}, Color::Black))
            settle(men, Color::White, *plies + 1);
    }

    [[nodiscard]] Bitboard piecesOrigins(ThreeMen men) const {
        const Bitboard kings = bitOf(men.king) | bitOf(men.loneKing);
        if (type_ != PieceType::Pawn)
            return attacksOf(piece_, men.piece, kings) & ~kings;
        const Bitboard oneBack = shiftForward(Color::Black, bitOf(men.piece)) & ~kings & ~rankSquares(0);
        return oneBack | (shiftForward(Color::Black, oneBack & rankSquares(2)) & ~kings);
    }

    void retractWhiteMoves(ThreeMen lost, int plies) {
        for (const Square from :
             SquaresOf(kingAttacks(lost.king) & ~kingAttacks(lost.loneKing) & ~bitOf(lost.piece)))
            settle({from, lost.piece, lost.loneKing}, Color::White, plies);
        for (const Square from : SquaresOf(piecesOrigins(lost)))
            settle({lost.king, from, lost.loneKing}, Color::White, plies);
    }

    void retractBlackMoves(ThreeMen won, int plies) {
        for (const Square from :
             SquaresOf(kingAttacks(won.loneKing) & ~kingAttacks(won.king) & ~bitOf(won.piece))) {
            const ThreeMen before{won.king, won.piece, from};
            if (--escapes_[numberOf(before)] == 0)
                settle(before, Color::Black, plies);
        }
    }

    PieceType type_;
    Piece piece_;
    MateTable table_;
    /// With Black to move: its moves not yet known to lose.
    std::vector<std::uint8_t> escapes_ = std::vector<std::uint8_t>(threeMenCount);
    /// By distance: the positions whose predecessors are still to be visited.
    std::array<std::vector<int>, neverMated> waiting_;
};

const MateTable& MateTable::of(PieceType type) {
    if (type == PieceType::Queen) {
        static const MateTable queens = Builder(type).build();
        return queens;
    }
    if (type == PieceType::Rook) {
        static const MateTable rooks = Builder(type).build();
        return rooks;
    }
    static const MateTable pawns =
        Builder(PieceType::Pawn).build(&of(PieceType::Queen), &of(PieceType::Rook));
    return pawns;
}

std::optional<int> MateTable::pliesToMate(ThreeMen men, Color toMove) const {
    const int plies = plies_[indexOf(toMove)][numberOf(men)];
    return plies == neverMated ? std::nullopt : std::optional(plies);
}

} // namespace parlor::chess
