#pragma once

#include "core/chess/engine/pawn_features.h"

namespace parlor::chess {

/// Tallies all that `tallyPawnsAndKings` does not: activity, threats, attacks on the king and the
/// prospects of passed pawns.
template <typename Tally>
class PieceFeatures {
public:
    PieceFeatures(const Position& position, Tally& tally) : position_(position), tally_(tally) {}

    void tallyAll() {
        beginSide<Color::White>();
        beginSide<Color::Black>();
        tallyOfficers<Color::White>();
        tallyOfficers<Color::Black>();
        tallyWithAttacksKnown<Color::White>();
        tallyWithAttacksKnown<Color::Black>();
        tally_.add(position_.sideToMove(), term::tempo[0], 1);
    }

private:
    struct Reach {
        std::array<Bitboard, pieceTypeCount> byType{};
        Bitboard once = 0;
        Bitboard twice = 0;
        /// The side's own king and the squares around it.
        Bitboard kingZone = 0;

        [[nodiscard]] Bitboard by(PieceType type) const { return byType[indexOf(type)]; }
        void add(PieceType type, Bitboard attacks) {
            byType[indexOf(type)] |= attacks;
            twice |= once & attacks;
            once |= attacks;
        }
    };

    static constexpr Bitboard centreFiles = fileSquares(2) | fileSquares(3) | fileSquares(4) | fileSquares(5);
    static constexpr Bitboard centre = (fileSquares(3) | fileSquares(4)) & (rankSquares(3) | rankSquares(4));

    static constexpr int officerIndex(PieceType type) { return indexOf(type) - indexOf(PieceType::Knight); }
    Reach& reach(Color color) { return reach_[indexOf(color)]; }
    [[nodiscard]] Bitboard pawns(Color color) const { return position_.pieces(color, PieceType::Pawn); }

    template <Color us>
    void beginSide() {
        const Square king = position_.kingSquare(us);
        reach(us).add(PieceType::Pawn, shiftForward(us, shiftWest(pawns(us))));
        reach(us).add(PieceType::Pawn, shiftForward(us, shiftEast(pawns(us))));
        reach(us).add(PieceType::King, kingAttacks(king));
        // A king on the edge gets a zone as large as any other.
        const Square middle =
            makeSquare(std::clamp(fileOf(king), 1, lastFile - 1), std::clamp(rankOf(king), 1, lastRank - 1));
        reach(us).kingZone = kingAttacks(middle) | bitOf(middle);
    }

    template <Color us>
    void tallyOfficers() {
        const Bitboard stuckPawns =
            pawns(us) & (shiftForward(opposite(us), position_.occupied()) | rankSquares(us, 1));
        const Bitboard useful =
            ~(stuckPawns | position_.pieces(us, PieceType::King) | reach(opposite(us)).by(PieceType::Pawn));
        tallyOfficers<us, PieceType::Knight>(term::knightMobility, useful);
        tallyOfficers<us, PieceType::Bishop>(term::bishopMobility, useful);
        tallyOfficers<us, PieceType::Rook>(term::rookMobility, useful);
        tallyOfficers<us, PieceType::Queen>(term::queenMobility, useful);
        tally_.add(us, term::bishopPair[0], hasSeveral(position_.pieces(us, PieceType::Bishop)));
        tally_.add(us, term::castlingRight[0], countOf(position_.castlingRooks() & position_.pieces(us)));
        tally_.add(us, term::pinnedPiece[0], countOf(position_.pinned(us) & ~pawns(us)));
    }

    template <Color us, PieceType type>
    void tallyOfficers(const Term& mobility, Bitboard useful) {
        constexpr Color them = opposite(us);
        constexpr int officer = officerIndex(type);
        // Bishops and rooks see through queens, and rooks through each other, as batteries do.
        Bitboard blockers = position_.occupied();
        if constexpr (type != PieceType::Queen)
            blockers ^= position_.pieces(PieceType::Queen);
        if constexpr (type == PieceType::Rook)
            blockers ^= position_.pieces(us, PieceType::Rook);

        for (const Square square : SquaresOf(position_.pieces(us, type))) {
            const Bitboard attacks = attacksOf(makePiece(us, type), square, blockers);
            const int moves = countOf(attacks & useful);
            reach(us).add(type, attacks);
            tally_.addPiece(us, type, square);
            tally_.add(us, mobility[moves], 1);
            tally_.add(us, term::eachMove[officer], moves);
            tally_.add(us, term::kingDistance[officer], squareDistance(square, position_.kingSquare(us)));
            tally_.add(us, term::eachOwnPawn[officer], countOf(pawns(us)));
            tally_.addAttack(us, term::attacker[officer], (attacks & reach(them).kingZone) != 0);
            tally_.addAttack(us, term::attackedSquare[0], countOf(attacks & reach(them).by(PieceType::King)));
            if constexpr (type == PieceType::Knight || type == PieceType::Bishop)
                tallyMinorPiece<us>(square, officer);
            if constexpr (type == PieceType::Bishop)
                tallyBishop<us>(square);
            if (const Bitboard file = fileSquares(fileOf(square));
                type == PieceType::Rook && (file & pawns(us)) == 0)
                tally_.add(us, term::rookFile[(file & pawns(them)) == 0], 1);
        }
    }

    template <Color us>
    void tallyMinorPiece(Square square, int officer) {
        constexpr Color them = opposite(us);
        constexpr Bitboard advanced = rankSquares(us, 3) | rankSquares(us, 4) | rankSquares(us, 5);
        const Bitboard outposts =
            advanced & reach(us).by(PieceType::Pawn) & ~squaresBeside(squaresAhead(them, pawns(them)));
        tally_.add(us, term::outpost[officer], contains(outposts, square));
        tally_.add(us, term::minorBehindPawn[0],
                   contains(shiftForward(them, position_.pieces(PieceType::Pawn)), square));
    }

    template <Color us>
    void tallyBishop(Square square) {
        const Bitboard inTheWay = pawns(us) & (contains(darkSquares, square) ? darkSquares : ~darkSquares);
        const Bitboard blocked = shiftForward(opposite(us), position_.occupied());
        tally_.add(us, term::bishopPawns[0], countOf(inTheWay & ~blocked));
        tally_.add(us, term::bishopPawns[1], countOf(inTheWay & blocked));
        tally_.add(us, term::longDiagonal[0],
                   hasSeveral(bishopAttacks(square, position_.pieces(PieceType::Pawn)) & centre));
    }

    template <Color us>
    void tallyWithAttacksKnown() {
        tallyKingAttack<us>();
        tallyThreats<us>();
        tallyPassedPawns<us>();
        constexpr Bitboard ownCentre =
            centreFiles & (rankSquares(us, 1) | rankSquares(us, 2) | rankSquares(us, 3));
        tally_.add(us, term::space[0],
                   countOf(ownCentre & squaresAhead(opposite(us), pawns(us)) & ~reach(opposite(us)).once));
    }

    template <Color us>
    void tallyKingAttack() {
        const Reach& ours = reach(us);
        const Reach& theirs = reach(opposite(us));
        const Square king = position_.kingSquare(opposite(us));
        const Bitboard weak = ours.once & ~theirs.twice &
                              (~theirs.once | theirs.by(PieceType::King) | theirs.by(PieceType::Queen));
        const Bitboard safe = ~position_.pieces(us) & (~theirs.once | (weak & ours.twice));
        const Bitboard diagonal = bishopAttacks(king, position_.occupied());
        const Bitboard straight = rookAttacks(king, position_.occupied());
        const std::array<Bitboard, term::officers> checks{
            knightAttacks(king) & ours.by(PieceType::Knight), diagonal & ours.by(PieceType::Bishop),
            straight & ours.by(PieceType::Rook),
            (diagonal | straight) & ours.by(PieceType::Queen) & ~theirs.by(PieceType::Queen)};
        for (int officer = 0; officer < term::officers; ++officer)
            tally_.addAttack(us, term::safeCheck[officer], (checks[officer] & safe) != 0);
        tally_.addAttack(us, term::unsafeCheck[0],
                         countOf((checks[0] | checks[1] | checks[2]) & ~safe & ~position_.pieces(us)));
        tally_.addAttack(us, term::weakSquare[0], countOf(weak & theirs.kingZone));
        tally_.addAttack(us, term::noQueen[0], position_.pieces(us, PieceType::Queen) == 0);
        tally_.addAttack(us, term::attackBase[0], 1);
    }

    void tallyVictims(Color us, const Term& threat, Bitboard victims) {
        for (const Square victim : SquaresOf(victims))
            tally_.add(us, threat[indexOf(typeOf(position_.pieceAt(victim)))], 1);
    }

    template <Color us>
    void tallyThreats() {
        constexpr Color them = opposite(us);
        const Reach& ours = reach(us);
        const Reach& theirs = reach(them);
        const Bitboard men = position_.pieces(them) & ~position_.pieces(PieceType::King);
        const Bitboard officers = men & ~pawns(them);
        const Bitboard wellHeld = theirs.by(PieceType::Pawn) | (theirs.twice & ~ours.twice);
        const Bitboard weak = men & ~wellHeld & ours.once;
        tallyVictims(us, term::threatByPawn, officers & ours.by(PieceType::Pawn));
        tallyVictims(us, term::threatByMinor,
                     (officers | weak) & (ours.by(PieceType::Knight) | ours.by(PieceType::Bishop)));
        tallyVictims(us, term::threatByRook,
                     (weak | position_.pieces(them, PieceType::Queen)) & ours.by(PieceType::Rook));
        tally_.add(us, term::threatByKing[0], (weak & ours.by(PieceType::King)) != 0);
        tally_.add(us, term::hanging[0], countOf(weak & (~theirs.once | (officers & ours.twice))));
        tally_.add(us, term::contested[0], countOf(theirs.once & ~wellHeld & ours.once));

        Bitboard steps = shiftForward(us, pawns(us)) & ~position_.occupied();
        steps |= shiftForward(us, steps & rankSquares(us, 2)) & ~position_.occupied();
        steps &= ~theirs.by(PieceType::Pawn) & (ours.once | ~theirs.once);
        tally_.add(us, term::threatByPush[0], countOf(attacksOfPawns(us, steps) & officers));
    }

    template <Color us>
    void tallyPassedPawns() {
        constexpr Color them = opposite(us);
        constexpr int farAway = 5;
        const Square theirKing = position_.kingSquare(them);
        const bool kingDefendsAlone = !hasSeveral(position_.pieces(them) & ~pawns(them));
        bool cannotBeCaught = false;
        for (const Square pawn : SquaresOf(passedPawnsOf<us>(position_))) {
            const int rank = relativeRank(us, pawn);
            const Square stop = pawn + pawnStep(us);
            const Bitboard path = squaresAhead(us, bitOf(pawn));
            const Bitboard behind = rookAttacks(pawn, position_.occupied()) & squaresAhead(them, bitOf(pawn));
            const Bitboard watched = (behind & position_.straightSliders() & position_.pieces(them)) != 0
                                         ? path
                                         : reach(them).once | position_.pieces(them);
            tally_.add(us, term::passedOwnKing[rank],
                       std::min(farAway, squareDistance(stop, position_.kingSquare(us))));
            tally_.add(us, term::passedEnemyKing[rank], std::min(farAway, squareDistance(stop, theirKing)));
            tally_.add(us, term::rookBehindPassed[0], (behind & position_.pieces(us, PieceType::Rook)) != 0);
            if (contains(position_.occupied(), stop)) {
                tally_.add(us, term::passedBlocked[rank], 1);
                continue;
            }
            tally_.add(us, term::passedCanStep[rank], !contains(watched & ~reach(us).once, stop));
            tally_.add(us, term::passedCanRun[rank], (path & watched) == 0);
            const Square queening = relativeSquare(us, makeSquare(fileOf(pawn), lastRank));
            const int kingSteps =
                squareDistance(theirKing, queening) - (position_.sideToMove() == them ? 1 : 0);
            cannotBeCaught |= (path & position_.occupied()) == 0 && lastRank - std::max(rank, 2) < kingSteps;
        }
        tally_.add(us, term::unstoppable[0], kingDefendsAlone && cannotBeCaught);
    }

    const Position& position_;
    Tally& tally_;
    std::array<Reach, colorCount> reach_;
};

} // namespace parlor::chess
