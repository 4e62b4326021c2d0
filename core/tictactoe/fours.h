#pragma once

#include "core/tictactoe/threat_board.h"

#include <cstdint>
#include <vector>

namespace parlor::tictactoe {

/// A win in which every move of the attacker, who moves first and has no run to complete yet, makes a four.
/// Returns the moves and their forced replies, ending with a fork; empty if there is no such win. The search
/// is complete unless it takes more than `workLimit`. The board is left as it was.
std::vector<int> findWinByFours(ThreatBoard& board, Mark attacker, std::int64_t workLimit);

} // namespace parlor::tictactoe
