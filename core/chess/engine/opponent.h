#pragma once

#include "core/chess/engine/engine.h"

#include <array>
#include <cstdint>
#include <string_view>

namespace parlor::chess {

inline constexpr int lowestLevel = 1;
inline constexpr int highestLevel = 10;

/// Territory moves and captures to hold the most squares, and lets some material go for it.
enum class Style { Standard, Territory };
inline constexpr std::array<std::string_view, 2> styleNames{"Standard", "Territory"};

struct Opponent {
    int level = highestLevel;
    Style style = Style::Standard;
    /// Decides its mistakes, together with the position and the number of moves played.
    std::uint64_t seed = 0;
};

/// The opponent's move, as `bestMove()` of the result. Every level keeps within `limits`. Those below the
/// highest also limit themselves, by work rather than time, and answer within a second; the highest thinks
/// for as long as `limits` let it, so give it a clock or a move time. Scores include the opponent's whims:
/// for an honest one, ask the Engine.
SearchResult chooseMove(Engine& engine, const Game& game, const Opponent& opponent, SearchLimits limits = {},
                        const Progress& progress = {}, const SearchListener& listener = {});

} // namespace parlor::chess
