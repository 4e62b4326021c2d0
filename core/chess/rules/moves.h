#pragma once

#include "core/chess/rules/position.h"

namespace parlor::chess {

/// Every legal move, always in the same order. The null move is not among them.
MoveList legalMoves(const Position& position);
/// Appends them to `moves`.
void addLegalMoves(const Position& position, MoveList& moves);
/// Appends just the captures and promotions.
void addNoisyMoves(const Position& position, MoveList& moves);
bool hasLegalMove(const Position& position);

/// Whether the piece could make this move if its king's safety did not matter. Never true of castling or
/// the null move.
bool followsPieceMovement(const Position& position, Move move);
/// Safe for any sixteen bits. The null move is legal unless the side to move is in check.
bool isLegal(const Position& position, Move move);
bool givesCheck(const Position& position, Move move);

/// The legal move that dragging a piece from one square to another means, or no move. A king castles by
/// going to its rook, or to its landing square if no plain step leads there. `promotion` is used only if a
/// pawn reaches the far rank.
Move findMove(const Position& position, Square from, Square to, PieceType promotion = PieceType::Queen);

} // namespace parlor::chess
