#pragma once

#include "core/sudoku/solving/solver.h"

namespace parlor::sudoku {

/// As `solve`, by a search that turns to the constraints that have failed most often (Boussemart and
/// others, 2004). It is slower on proper puzzles, but finds a contradiction that is buried in one corner of
/// a sparse grid without first filling the rest in every possible way.
Solutions solveByWeights(const Board& puzzle, int limit);

} // namespace parlor::sudoku
