#pragma once

#include "core/chess/rules/position.h"

#include <cstdlib>

namespace parlor::chess {

/// A running verdict that saturates: each bonus moves it less the nearer it is to the limit.
class Merit {
public:
    static constexpr int limit = 16384;

    [[nodiscard]] int value() const { return value_; }
    void add(int bonus) {
        value_ = static_cast<std::int16_t>(value_ + bonus - value_ * std::abs(bonus) / limit);
    }

private:
    std::int16_t value_ = 0;
};

template <typename Value>
using ByPieceAndTarget = std::array<std::array<Value, squareCount>, pieceCount + 1>;
/// How each quiet move has fared after one particular earlier move.
using Continuations = ByPieceAndTarget<Merit>;
/// Those of the moves one, two and four plies ago.
using RecentContinuations = std::array<Continuations*, 3>;

inline bool isNoisy(const Position& position, Move move) {
    return move.isPromotion() || position.isCapture(move);
}

/// What one thread has learnt while searching: which moves tend to refute, and where the evaluation errs.
/// These are known as history heuristics and correction history.
class Experience {
public:
    Continuations& continuationsOf(Piece piece, Square to) { return continuations_[indexOf(piece)][to]; }

    [[nodiscard]] int quietMerit(const Position& position, Move move,
                                 const RecentContinuations& recent) const {
        const int piece = indexOf(position.pieceAt(move.from()));
        int merit = quiet_[indexOf(position.sideToMove())][move.from()][move.to()].value();
        for (const Continuations* continuations : recent)
            merit += (*continuations)[piece][move.to()].value();
        return merit;
    }

    void rewardQuiet(const Position& position, Move move, const RecentContinuations& recent, int bonus) {
        quiet_[indexOf(position.sideToMove())][move.from()][move.to()].add(bonus);
        for (Continuations* continuations : recent)
            (*continuations)[indexOf(position.pieceAt(move.from()))][move.to()].add(bonus);
    }

    Merit& noisyMerit(const Position& position, Move move) {
        return noisy_[indexOf(position.capturedBy(move))][indexOf(position.pieceAt(move.from()))][move.to()];
    }

    /// What searches of similar positions have added to the evaluation.
    int correction(const Position& position) {
        constexpr int meritPerPoint = 256;
        int sum = 0;
        for (const Merit* merit : correctionsOf(position))
            sum += merit->value();
        return sum / meritPerPoint;
    }

    /// A search of `depth` came out `error` above the corrected evaluation.
    void learnCorrection(const Position& position, int error, int depth) {
        const int bonus = std::clamp(error * depth * 2, -Merit::limit / 4, Merit::limit / 4);
        for (Merit* merit : correctionsOf(position))
            merit->add(bonus);
    }

private:
    static constexpr int correctionBits = 14;
    using Corrections = std::array<Merit, 1 << correctionBits>;

    /// By the pawns, by White's other pieces and by Black's.
    std::array<Merit*, 3> correctionsOf(const Position& position) {
        const auto slot = [](Key key) { return (key * 0x9E3779B97F4A7C15) >> (64 - correctionBits); };
        const Bitboard officers = ~position.pieces(PieceType::Pawn);
        auto& tables = corrections_[indexOf(position.sideToMove())];
        return {&tables[0][slot(position.pawnKey())],
                &tables[1][slot(position.pieces(Color::White) & officers)],
                &tables[2][slot(std::rotl(position.pieces(Color::Black) & officers, squareCount / 2))]};
    }

    std::array<std::array<std::array<Merit, squareCount>, squareCount>, colorCount> quiet_{};
    std::array<ByPieceAndTarget<Merit>, pieceTypeCount + 1> noisy_{};
    ByPieceAndTarget<Continuations> continuations_{};
    std::array<std::array<Corrections, 3>, colorCount> corrections_{};
};

} // namespace parlor::chess
