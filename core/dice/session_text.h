#pragma once

#include "core/dice/session.h"

namespace parlor::dice {

inline constexpr std::size_t sessionTextByteLimit = 4 << 20;

/// The expression, those compared with it, the favourites, and how often each of its totals came up.
std::string toText(const Session& session);
/// Reads decoded text: that, or a bare expression. Throws InputError.
Session parseSession(std::string_view text);
bool looksLikeSession(std::string_view text);

} // namespace parlor::dice
