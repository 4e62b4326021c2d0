#include "core/sudoku/play/tools.h"

namespace parlor::sudoku {

Move moveFor(const Game& game, Tool tool, int cell, int value, bool keepDuplicates) {
    if (tool == Tool::Colour)
        return {Move::Kind::Paint, cell, value == game.colour(cell) ? 0 : value};
    if (value == 0 || (tool == Tool::Digit && value == game.board()[cell] && !game.isGiven(cell)))
        return {Move::Kind::Erase, cell, 0};
    if (tool == Tool::Digit)
        return {keepDuplicates ? Move::Kind::EnterAnyway : Move::Kind::Enter, cell, value};
    return {tool == Tool::Note ? Move::Kind::ToggleNote : Move::Kind::ToggleCentreNote, cell, value};
}

CellSet unitsCompletedBy(const Board& board, int cell) {
    const CellSet unsettled = emptyCells(board) | clashingCells(board);
    CellSet cells;
    for (const int unit : unitsOf(cell)) {
        if ((unitCells[unit] & unsettled).empty())
            cells |= unitCells[unit];
    }
    return cells;
}

} // namespace parlor::sudoku
