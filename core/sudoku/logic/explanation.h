#pragma once

#include "core/sudoku/logic/step.h"

namespace parlor::sudoku {

/// A step in plain words, in the order that a hint gives them. Only `answer` says what to write.
struct Explanation {
    Message where;
    Message why;
    Message answer;
};

/// Whether the step is a single that shows from the digits on the board, with no candidate ruled out before.
bool isPlainSingle(const Position& position, const Step& step);

/// `position` is the one that the step was found in.
Explanation explain(const Position& position, const Step& step);

} // namespace parlor::sudoku
