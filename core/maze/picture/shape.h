#pragma once

#include "core/maze/maze.h"
#include "core/maze/regions.h"

#include <vector>

// Measures of a picture that has been parted into wall and floor, a cell for each pixel.
namespace parlor::maze {

/// How long the horizontal and vertical runs of one kind of cell are: its thickness, mostly.
struct Stroke {
    /// The lower quartile.
    int narrow = 1;
    /// The median.
    int usual = 1;
};
Stroke measureStroke(const Cells& mask, const Box& box, Cell kind);

/// The share of the box's outermost cells that are wall.
double wallShareOfRim(const Cells& mask, const Box& box);

/// The first and last cell of one kind in a row or column.
struct Extent {
    int line = 0;
    int first = 0;
    int last = 0;
};
/// Only the rows, or columns, that have such a cell are listed.
std::vector<Extent> rowExtents(const Cells& mask, Cell kind);
std::vector<Extent> columnExtents(const Cells& mask, Cell kind);

/// The box round everything but the margin.
Box insideOf(const Cells& cells);

/// Given a mask whose dark pixels are wall, whether it is really the light ones.
bool hasLightWalls(const Cells& mask);

} // namespace parlor::maze
