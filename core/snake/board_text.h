#pragma once

#include "core/snake/game.h"

#include <string>
#include <string_view>

namespace parlor::snake {

inline constexpr std::size_t boardByteLimit = 256 << 10;

/// A title line, then the rows. Each part of the body is an arrow that points towards the head.
std::string writeBoard(const Game& game);
/// Throws InputError. A title without a seed gives seed 0, so that a board always plays the same.
Setup readBoard(std::string_view bytes);
/// Whether decoded text begins as `writeBoard`'s does.
bool looksLikeBoard(std::string_view text);

} // namespace parlor::snake
