#pragma once

#include "core/quest/quest.h"

namespace parlor::quest {

/// One move of a solver's, as a person would make it: a cell to click, text to type, or both. In Maze and
/// Snake the cell is the step to take.
struct Input {
    Point cell;
    std::string text{};
};

/// A stage as Parlor's own solver plays it. This is the one place where Quest knows the games.
struct Rehearsal {
    std::vector<Input> inputs;
    /// What the game would raise on the way, with the same facts.
    std::vector<GameEvent> events;
    /// Why the solver could not go on, if it could not.
    Message obstacle{};
};

/// Throws InputError if there is no such game, or it refuses the stage's board or options.
Rehearsal rehearse(const Stage& stage);

// What `rehearse` chooses among.
Rehearsal rehearseSudoku(const Stage& stage);
Rehearsal rehearseMines(const Stage& stage);
Rehearsal rehearseSnake(const Stage& stage);
Rehearsal rehearseMaze(const Stage& stage);
Rehearsal rehearseDice(const Stage& stage);
Rehearsal rehearseMastermind(const Stage& stage);
Rehearsal rehearseKnight(const Stage& stage);
Rehearsal rehearseQueens(const Stage& stage);
Rehearsal rehearseChess(const Stage& stage);
Rehearsal rehearseTicTacToe(const Stage& stage);

} // namespace parlor::quest
