#pragma once

#include "core/mastermind/game.h"

namespace parlor::mastermind {

inline constexpr std::size_t gameTextByteLimit = 64 << 10;

/// The settings, a line for each guess with its feedback, and last the secret, if the game has one.
std::string toText(const Game& game);
/// Reads decoded text; its guesses become steps that can be undone. Throws InputError.
History<Game> parseGame(std::string_view text);
bool looksLikeGame(std::string_view text);

} // namespace parlor::mastermind
