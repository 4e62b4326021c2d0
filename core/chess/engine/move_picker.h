#pragma once

#include "core/chess/engine/experience.h"

namespace parlor::chess {

/// Hands out the legal moves, likeliest first, and generates each kind only when it is reached: the
/// remembered move, captures that do not lose material, the killer, quiet moves, then the other captures.
class MovePicker {
public:
    /// `remembered` and `killer` need not be legal here.
    MovePicker(const Position& position, Experience& experience, const RecentContinuations& recent,
               Move remembered, Move killer);

    /// No move once they have run out.
    Move next();
    void skipQuietMoves() { wantsQuiet_ = false; }
    /// Of the quiet moves, hand out only checks from now on.
    void skipQuietMovesButChecks() { wantsOnlyChecks_ = true; }
    /// Whether the last move was a capture that loses material, or an under-promotion.
    [[nodiscard]] bool hasReachedBadCaptures() const { return stage_ == Stage::BadNoisy; }

private:
    enum class Stage { Remembered, ListNoisy, GoodNoisy, Killer, ListQuiet, Quiet, BadNoisy };

    [[nodiscard]] bool wantsQuiet(Move move) const;
    void listNoisy();
    void listQuiet();
    Move takeBest();
    Move nextGoodNoisy();

    const Position& position_;
    Experience& experience_;
    RecentContinuations recent_;
    Move remembered_;
    Move killer_;
    Stage stage_ = Stage::Remembered;
    bool wantsQuiet_ = true;
    bool wantsOnlyChecks_ = false;
    /// Bad captures are set aside at the front, in the place of moves already handed out.
    MoveList moves_;
    std::array<int, MoveList::capacity> scores_;
    int cursor_ = 0;
    int end_ = 0;
    int badCount_ = 0;
    int badCursor_ = 0;
};

} // namespace parlor::chess
