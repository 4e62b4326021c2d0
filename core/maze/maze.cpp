#include "core/maze/maze.h"

namespace parlor::maze {

bool Maze::play(const Edit& edit) {
    if (!cells.contains(edit.cell) || edit.cell == start || edit.cell == goal)
        return false;
    if (edit.kind == Edit::Kind::Start || edit.kind == Edit::Kind::Goal) {
        if (cells[edit.cell] != Cell::Floor)
            return false;
        (edit.kind == Edit::Kind::Start ? start : goal) = edit.cell;
        return true;
    }
    const Cell wanted = edit.kind == Edit::Kind::Build ? Cell::Wall : Cell::Floor;
    if (cells[edit.cell] == wanted)
        return false;
    cells[edit.cell] = wanted;
    return true;
}

} // namespace parlor::maze
