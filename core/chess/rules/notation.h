#pragma once

#include "core/chess/rules/position.h"

#include <span>
#include <string>

// Writing moves, which must be legal. move_reader.h reads them.
namespace parlor::chess {

/// Standard algebraic notation: "Nbd2", "exd8=Q+", "O-O", and "--" for the null move.
std::string toSan(const Position& position, Move move);

/// "e2e4", "a7a8q", and "0000" for the null move or none. Castling is "e1g1", or "e1h1" in Chess960.
std::string toUci(const Position& position, Move move);

/// The moves in turn, with their numbers: "12... Nf6 13. e5".
std::string toNumberedSan(Position position, std::span<const Move> moves);

} // namespace parlor::chess
