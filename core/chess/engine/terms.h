#pragma once

#include "core/chess/rules/squares.h"

#include <array>
#include <string_view>

// What the evaluation looks at. It is a sum of weights, each counted as often as its feature occurs.
namespace parlor::chess {

/// A value in the middle game and in the end game, blended by the material left.
struct Tapered {
    int middle = 0;
    int end = 0;

    constexpr Tapered& operator+=(Tapered other) {
        middle += other.middle;
        end += other.end;
        return *this;
    }
    friend constexpr Tapered operator*(Tapered value, int times) {
        return {value.middle * times, value.end * times};
    }
};

/// A run of weights of one kind.
struct Term {
    std::string_view name;
    int first = 0;
    int size = 0;

    [[nodiscard]] constexpr int operator[](int index) const { return first + index; }
    [[nodiscard]] constexpr Term next(std::string_view nextName, int nextSize = 1) const {
        return {nextName, first + size, nextSize};
    }
};

namespace term {

/// The two wings mirror each other, so files count from the nearer edge.
inline constexpr int halfFiles = boardSide / 2;
inline constexpr int halfSquares = halfFiles * boardSide;
/// Knight, bishop, rook and queen.
inline constexpr int officers = 4;
/// Every piece but the king.
inline constexpr int victims = 5;
/// No pawn, or one on the second, third, fourth or a later rank.
inline constexpr int shelterRanks = 5;

inline constexpr Term material{"material", 0, victims};
inline constexpr Term pieceRank = material.next("piece and rank", pieceTypeCount* boardSide);
inline constexpr Term pieceFile = pieceRank.next("piece and file", pieceTypeCount* halfFiles);
inline constexpr Term pieceSquare = pieceFile.next("piece and square", pieceTypeCount* halfSquares);
inline constexpr Term tempo = pieceSquare.next("side to move");

inline constexpr Term isolated = tempo.next("isolated pawn");
inline constexpr Term doubled = isolated.next("doubled pawn");
inline constexpr Term backward = doubled.next("backward pawn");
inline constexpr Term weakAndExposed = backward.next("weak pawn on a half-open file");
inline constexpr Term phalanx = weakAndExposed.next("pawn beside another, by rank", boardSide);
inline constexpr Term supported = phalanx.next("pawn defended by another, by rank", boardSide);
inline constexpr Term candidate = supported.next("pawn that can become passed, by rank", boardSide);
inline constexpr Term passed = candidate.next("passed pawn, by rank", boardSide);
inline constexpr Term passedCanStep = passed.next("passed pawn with a safe step, by rank", boardSide);
inline constexpr Term passedCanRun = passedCanStep.next("passed pawn with a safe path, by rank", boardSide);
inline constexpr Term passedBlocked = passedCanRun.next("blocked passed pawn, by rank", boardSide);
inline constexpr Term passedOwnKing = passedBlocked.next("its own king's distance, by rank", boardSide);
inline constexpr Term passedEnemyKing = passedOwnKing.next("the enemy king's distance, by rank", boardSide);
inline constexpr Term passedFile = passedEnemyKing.next("passed pawn, by file", halfFiles);
inline constexpr Term rookBehindPassed = passedFile.next("rook behind its passed pawn");
inline constexpr Term unstoppable = rookBehindPassed.next("passed pawn that the king cannot catch");

inline constexpr Term knightMobility = unstoppable.next("knight's moves", 9);
inline constexpr Term bishopMobility = knightMobility.next("bishop's moves", 14);
inline constexpr Term rookMobility = bishopMobility.next("rook's moves", 15);
inline constexpr Term queenMobility = rookMobility.next("queen's moves", 28);
inline constexpr Term eachMove = queenMobility.next("each move, by piece", officers);
inline constexpr Term kingDistance = eachMove.next("distance from its own king, by piece", officers);
inline constexpr Term eachOwnPawn = kingDistance.next("each pawn of its side, by piece", officers);
inline constexpr Term outpost = eachOwnPawn.next("outpost, for knight and bishop", 2);
inline constexpr Term minorBehindPawn = outpost.next("minor piece behind a pawn");
inline constexpr Term bishopPair = minorBehindPawn.next("bishop pair");
inline constexpr Term bishopPawns = bishopPair.next("pawn on its bishop's colour, free and blocked", 2);
inline constexpr Term longDiagonal = bishopPawns.next("bishop that sees across the centre");
inline constexpr Term rookFile = longDiagonal.next("rook on a half-open and an open file", 2);
inline constexpr Term pinnedPiece = rookFile.next("pinned piece");
inline constexpr Term space = pinnedPiece.next("safe central square behind the pawns");

inline constexpr Term threatByPawn = space.next("attacked by a pawn, by victim", victims);
inline constexpr Term threatByMinor = threatByPawn.next("attacked by a minor piece, by victim", victims);
inline constexpr Term threatByRook = threatByMinor.next("attacked by a rook, by victim", victims);
inline constexpr Term threatByKing = threatByRook.next("attacked by the king");
inline constexpr Term hanging = threatByKing.next("attacked and undefended");
inline constexpr Term threatByPush = hanging.next("attacked after a safe pawn step");
inline constexpr Term contested = threatByPush.next("square denied to the enemy");

inline constexpr Term shelter = contested.next("king's pawn, by file and rank", halfFiles* shelterRanks);
inline constexpr Term storm =
    shelter.next("enemy pawn before the king, free and blocked, by rank", 2 * boardSide);
inline constexpr Term castlingRight = storm.next("castling right");
inline constexpr Term pawnDistance = castlingRight.next("king's distance from the nearest pawn");

// These add up, by their middle-game weights alone, to a side's attack, whose worth grows as its square.
inline constexpr Term attackBase = pawnDistance.next("attack: to begin with");
inline constexpr Term attacker = attackBase.next("attack: piece that bears on the king, by piece", officers);
inline constexpr Term attackedSquare = attacker.next("attack: each attack next to the king");
inline constexpr Term weakSquare = attackedSquare.next("attack: poorly defended square near the king");
inline constexpr Term safeCheck = weakSquare.next("attack: safe check, by piece", officers);
inline constexpr Term unsafeCheck = safeCheck.next("attack: unsafe check");
inline constexpr Term openKingFile = unsafeCheck.next("attack: file by the king with no sheltering pawn");
inline constexpr Term noQueen = openKingFile.next("attack: without a queen");

inline constexpr std::array all{
    material,      pieceRank,        pieceFile,      pieceSquare,    tempo,          isolated,
    doubled,       backward,         weakAndExposed, phalanx,        supported,      candidate,
    passed,        passedCanStep,    passedCanRun,   passedBlocked,  passedOwnKing,  passedEnemyKing,
    passedFile,    rookBehindPassed, unstoppable,    knightMobility, bishopMobility, rookMobility,
    queenMobility, eachMove,         kingDistance,   eachOwnPawn,    outpost,        minorBehindPawn,
    bishopPair,    bishopPawns,      longDiagonal,   rookFile,       pinnedPiece,    space,
    threatByPawn,  threatByMinor,    threatByRook,   threatByKing,   hanging,        threatByPush,
    contested,     shelter,          storm,          castlingRight,  pawnDistance,   attackBase,
    attacker,      attackedSquare,   weakSquare,     safeCheck,      unsafeCheck,    openKingFile,
    noQueen};

inline constexpr int weightCount = all.back().first + all.back().size;

constexpr int halfFileOf(int file) {
    return std::min(file, lastFile - file);
}

/// The weights that a piece earns merely by standing on a square, seen from its own side.
constexpr std::array<int, 3> placementOf(PieceType type, Square square) {
    const int file = halfFileOf(fileOf(square));
    return {pieceRank[indexOf(type) * boardSide + rankOf(square)],
            pieceFile[indexOf(type) * halfFiles + file],
            pieceSquare[indexOf(type) * halfSquares + rankOf(square) * halfFiles + file]};
}

} // namespace term

using Weights = std::array<Tapered, term::weightCount>;

/// An attack is worth its square over this in the middle game...
inline constexpr int attackMiddleDivisor = 512;
/// ...and itself over this in the end game.
inline constexpr int attackEndDivisor = 8;

} // namespace parlor::chess
