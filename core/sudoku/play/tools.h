#pragma once

#include "core/sudoku/play/game.h"

namespace parlor::sudoku {

/// What pressing a digit does.
enum class Tool { Digit, Note, CentreNote, Colour };

/// The move for using a tool on a cell. A `value` of 0 erases, and so does what the cell already has.
Move moveFor(const Game& game, Tool tool, int cell, int value, bool keepDuplicates);

/// The cells of the units that `cell` has just completed, with no repeats.
CellSet unitsCompletedBy(const Board& board, int cell);

} // namespace parlor::sudoku
