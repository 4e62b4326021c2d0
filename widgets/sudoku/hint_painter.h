#pragma once

#include "widgets/common/grid_view.h"
#include "widgets/sudoku/scene.h"

namespace parlor::sudoku {

/// A cell's background while the hint is shown.
QColor hintFill(const Hint& hint, HintStage stage, int cell);

/// Draws the candidates, the chains and the result over the board.
void paintHint(QPainter& painter, const GridView& view, const Hint& hint, HintStage stage);

} // namespace parlor::sudoku
