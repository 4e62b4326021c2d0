#pragma once

#include "core/campus/board.h"

namespace parlor::campus {

/// What a token that was sent Home does next.
enum class Stay {
    /// Pays, and rolls as usual.
    Short,
    /// Tries for a double up to three times. A double, or the third failure, moves it and ends the turn.
    Long,
    /// The same, but the double that frees it rolls again.
    LongAgain,
};
inline constexpr std::array<std::string_view, 3> stayNames{"short", "long", "long-again"};

/// Both the doubles that send a token Home and the tries to leave it.
inline constexpr int longestStreak = 3;
/// Cards can lead to cards. An edited board could go round for ever, so one roll draws no more than this.
inline constexpr int mostDraws = 32;

/// All that the next roll depends on.
struct Token {
    int square = 0;
    /// Sent Home, rather than visiting.
    bool isHeld = false;
    /// The doubles so far in this turn or, while held, the failed tries.
    int streak = 0;

    friend bool operator==(const Token&, const Token&) = default;
};

/// Where the dice take a token, "Go Home" included, before it draws any card.
Token afterDice(const Board& board, Stay stay, Token token, int first, int second);
Token afterCard(const Board& board, Token token, const Card& card);

} // namespace parlor::campus
