#pragma once

#include "core/chess/engine/terms.h"

#include <initializer_list>

// Round guesses from the textbooks' rules of thumb. Tuning starts from them, and falls back on them for
// features that its games seldom show.
namespace parlor::chess {

struct WeightGuesses {
    Weights weights{};

    constexpr void set(const Term& term, std::initializer_list<Tapered> values, int from = 0) {
        for (const Tapered value : values)
            weights[term[from++]] = value;
    }

    /// Grows as the square of the ranks advanced, to `atSeventh`.
    constexpr void setByRank(const Term& term, Tapered atSeventh) {
        constexpr int fullAdvance = 25;
        for (int rank = 1; rank < lastRank; ++rank) {
            const int advance = (rank - 1) * (rank - 1);
            weights[term[rank]] = {atSeventh.middle * advance / fullAdvance,
                                   atSeventh.end * advance / fullAdvance};
        }
    }

    /// Rises by `range` in all, steeply at first, and passes zero at `usual` moves.
    constexpr void setMobility(const Term& term, int usual, Tapered range) {
        const auto share = [&](int moves) { return 150 * moves / (moves + term.size / 2); };
        for (int moves = 0; moves < term.size; ++moves) {
            const int percent = share(moves) - share(usual);
            weights[term[moves]] = {range.middle * percent / 100, range.end * percent / 100};
        }
    }

    constexpr void setPlacement(PieceType type, std::initializer_list<Tapered> ranks,
                                std::initializer_list<Tapered> files) {
        set(term::pieceRank, ranks, indexOf(type) * boardSide);
        set(term::pieceFile, files, indexOf(type) * term::halfFiles);
    }

    constexpr void guessPlacement() {
        set(term::material, {{75, 110}, {330, 350}, {345, 370}, {460, 630}, {980, 1170}});
        setPlacement(PieceType::Pawn, {{}, {-5, 0}, {-5, -5}, {0, -5}, {5, 5}, {15, 20}, {30, 40}},
                     {{-10, 0}, {0, 0}, {0, 0}, {10, -5}});
        setPlacement(PieceType::Knight,
                     {{-15, -20}, {-10, -10}, {0, 0}, {10, 10}, {20, 15}, {20, 5}, {5, -5}, {-50, -20}},
                     {{-15, -15}, {-5, -5}, {0, 5}, {5, 10}});
        setPlacement(PieceType::Bishop,
                     {{-5, -10}, {5, -5}, {5, 0}, {5, 5}, {5, 5}, {5, 5}, {-10, 0}, {-20, 0}},
                     {{-5, -5}, {5, 0}, {0, 0}, {0, 5}});
        setPlacement(PieceType::Rook,
                     {{0, -5}, {-10, -5}, {-10, -5}, {-5, 0}, {5, 5}, {10, 5}, {15, 15}, {15, 10}},
                     {{-5, 0}, {-5, 0}, {0, 0}, {5, 0}});
        setPlacement(PieceType::Queen,
                     {{5, -30}, {5, -20}, {0, -5}, {0, 10}, {-5, 15}, {0, 15}, {-10, 15}, {0, 5}},
                     {{0, -10}, {0, -5}, {0, 5}, {0, 10}});
        setPlacement(PieceType::King,
                     {{15, -35}, {0, -10}, {-25, 0}, {-45, 15}, {-50, 25}, {-50, 30}, {-50, 20}, {-50, -20}},
                     {{15, -25}, {25, 0}, {-5, 5}, {-20, 10}});
        set(term::tempo, {{20, 15}});
    }

    constexpr void guessPawns() {
        set(term::isolated, {{-5, -10}});
        set(term::doubled, {{-10, -20}});
        set(term::backward, {{-5, -5}});
        set(term::weakAndExposed, {{-10, -10}});
        set(term::phalanx, {{}, {0, 0}, {5, 5}, {10, 10}, {20, 25}, {40, 60}, {60, 100}});
        set(term::supported, {{}, {}, {10, 10}, {10, 5}, {10, 10}, {20, 30}, {50, 40}});
        setByRank(term::candidate, {30, 70});
        setByRank(term::passed, {60, 80});
        setByRank(term::passedCanStep, {20, 50});
        setByRank(term::passedCanRun, {20, 90});
        setByRank(term::passedBlocked, {-10, -20});
        set(term::passedOwnKing, {{}, {}, {0, -2}, {0, -8}, {0, -14}, {0, -18}, {0, -18}});
        set(term::passedEnemyKing, {{}, {0, 2}, {0, 3}, {0, 10}, {0, 20}, {0, 30}, {0, 35}});
        set(term::passedFile, {{0, 10}, {0, 10}, {-5, 0}, {-5, -5}});
        set(term::rookBehindPassed, {{10, 20}});
        set(term::unstoppable, {{0, 300}});
    }

    constexpr void guessActivity() {
        setMobility(term::knightMobility, 5, {60, 80});
        setMobility(term::bishopMobility, 6, {65, 100});
        setMobility(term::rookMobility, 6, {50, 100});
        setMobility(term::queenMobility, 11, {45, 120});
        set(term::kingDistance, {{-4, -1}, {-3, 0}});
        set(term::eachOwnPawn, {{2, 4}, {1, 2}, {-1, 2}});
        set(term::outpost, {{25, 20}, {20, 5}});
        set(term::minorBehindPawn, {{8, 5}});
        set(term::bishopPair, {{25, 60}});
        set(term::bishopPawns, {{-2, -4}, {-5, -10}});
        set(term::longDiagonal, {{15, 5}});
        set(term::rookFile, {{12, 10}, {30, 10}});
        set(term::pinnedPiece, {{-15, -25}});
        set(term::space, {{4, 0}});
        set(term::threatByPawn, {{}, {55, 35}, {55, 55}, {70, 35}, {60, 30}});
        set(term::threatByMinor, {{5, 15}, {20, 25}, {25, 30}, {50, 25}, {45, 30}});
        set(term::threatByRook, {{0, 20}, {20, 25}, {20, 25}, {0, 10}, {50, 20}});
        set(term::threatByKing, {{15, 35}});
        set(term::hanging, {{15, 15}});
        set(term::threatByPush, {{15, 15}});
        set(term::contested, {{3, 2}});
    }

    constexpr void guessKingSafety() {
        set(term::shelter,
            {{-10, 0}, {15, -5}, {15, 0}, {0, 0}, {-5, 0}, {-20, 0}, {25, 0}, {10, 0}, {-10, 0}, {-15, 0},
             {-10, 0}, {20, 0},  {5, 0},  {0, 0}, {-5, 0}, {-10, 0}, {5, 0},  {0, 0},  {-5, 0},  {-5, 0}});
        set(term::storm, {{-8, 0}, {0, 0}, {-35, 0}, {-15, 0}, {-5, 0}});
        set(term::storm, {{-25, -20}}, boardSide + 2);
        set(term::castlingRight, {{15, 0}});
        set(term::pawnDistance, {{0, -8}});
        set(term::attackBase, {{-30, 0}});
        set(term::attacker, {{35, 0}, {30, 0}, {25, 0}, {25, 0}});
        set(term::attackedSquare, {{12, 0}});
        set(term::weakSquare, {{25, 0}});
        set(term::safeCheck, {{100, 0}, {60, 0}, {100, 0}, {70, 0}});
        set(term::unsafeCheck, {{15, 0}});
        set(term::openKingFile, {{20, 0}});
        set(term::noQueen, {{-130, 0}});
    }
};

constexpr Weights startingWeights() {
    WeightGuesses guesses;
    guesses.guessPlacement();
    guesses.guessPawns();
    guesses.guessActivity();
    guesses.guessKingSafety();
    return guesses.weights;
}

} // namespace parlor::chess
