#pragma once

#include "core/chess/play/game_record.h"

#include <string>

namespace parlor::chess {

/// The game in PGN's export format, ending with a blank line. The seven usual tags come first, and those
/// for a set-up position are added. A comment is never rewrapped.
std::string toPgn(const GameRecord& record);

} // namespace parlor::chess
