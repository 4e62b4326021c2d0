#include "core/maze/picture/understanding.h"

#include "core/maze/picture/margin.h"
#include "core/maze/picture/marks.h"
#include "core/maze/picture/shades.h"
#include "core/maze/picture/shape.h"

#include <algorithm>

namespace parlor::maze {
namespace {

/// Dark pixels become wall.
Cells partShades(const Raster& picture, const Corrections& corrections, Understanding& found) {
    Shades shades = shadesOf(picture, found.ground);
    found.isLevelled = !corrections.threshold && levelLight(shades);
    found.threshold = corrections.threshold ? *corrections.threshold : findThreshold(shades);
    Cells mask(picture.size());
    std::ranges::transform(shades, mask.begin(), [threshold = found.threshold](int shade) {
        return shade < threshold ? Cell::Wall : Cell::Floor;
    });
    return mask;
}

void clearAnnotations(Cells& mask, const Grid<std::uint8_t>& annotations) {
    for (int index = 0; index < annotations.size().area(); ++index) {
        if (annotations[index] != 0)
            mask[index] = Cell::Floor;
    }
}

std::optional<Gridded> findUprightGrid(const Cells& mask, const Box& box) {
    std::optional<Gridded> grid = findBlockGrid(mask, box);
    return grid ? std::move(grid) : findLineGrid(mask, box);
}

std::optional<Gridded> findTiltedGrid(const Body& body) {
    const std::optional<Upright> upright = standUpright(body.walls);
    if (!upright)
        return std::nullopt;
    const Size size = upright->mask.size();
    std::optional<Gridded> grid = findUprightGrid(upright->mask, Box::of(size));
    // Turning blurs by a pixel, so only cells well above that size can be trusted.
    if (!grid || 3 * grid->cells.width() > size.width || 3 * grid->cells.height() > size.height)
        return std::nullopt;
    grid->lattice.tilt = upright->tilt;
    return grid;
}

std::optional<Gridded> findGrid(const Cells& mask, const std::optional<Body>& body) {
    if (body) {
        std::optional<Gridded> grid = findUprightGrid(mask, body->box);
        if (!grid)
            grid = findTiltedGrid(*body);
        if (!grid || markOutside(grid->cells, {Box::of(grid->cells.size()), grid->cells}))
            return grid;
    }
    return findUprightGrid(mask, Box::of(mask.size()));
}

/// Moves each mark to the cell that `cellOf` gives, or the floor nearest to that.
template <typename Convert>
Ends moveMarks(Ends marks, const Cells& cells, const Convert& cellOf) {
    for (std::optional<Point>* mark : {&marks.start, &marks.goal}) {
        if (*mark)
            *mark = nearestFloor(cells, cellOf(**mark));
    }
    return marks;
}

/// Fits the maze that has been found to the size that the user asked for.
void reduce(Understanding& found, Size size) {
    const Box inside = insideOf(found.plan.cells);
    Lattice lattice = evenLattice(inside, size);
    if (found.lattice) {
        const auto& [columns, rows, tilt] = *found.lattice;
        lattice = evenLattice(
            {columns[inside.left], rows[inside.top], columns[inside.right], rows[inside.bottom]}, size);
        lattice.tilt = tilt;
    }
    found.plan = resample(found.plan, size);
    found.lattice = std::move(lattice);
}

} // namespace

Understanding understand(const Raster& picture, const Corrections& corrections, const Progress& progress) {
    constexpr double stageCount = 5;
    int stage = 0;
    const auto stops = [&] {
        progress.report(++stage / stageCount);
        return progress.cancelled();
    };
    Understanding found;
    found.ground = groundFor(picture);
    Cells mask = partShades(picture, corrections, found);
    if (stops())
        return found;

    const Grid<std::uint8_t> annotations = findAnnotations(picture, found.ground, mask);
    found.walls = corrections.walls     ? *corrections.walls
                  : hasLightWalls(mask) ? WallTone::Light
                                        : WallTone::Dark;
    if (found.walls == WallTone::Light) {
        for (Cell& cell : mask)
            cell = cell == Cell::Wall ? Cell::Floor : Cell::Wall;
    }
    clearAnnotations(mask, annotations);
    if (stops())
        return found;

    const std::optional<Body> body = corrections.keepsMargin ? std::nullopt : findBody(mask);
    // An arrow or a dot may stand just outside an opening; a logo in the corner of the page is no mark.
    const Box vicinity =
        body ? body->box.grown(2 * measureStroke(mask, body->box, Cell::Floor).usual) : Box::of(mask.size());
    const Ends marks = findMarks(annotations, vicinity);
    if (stops())
        return found;

    if (std::optional<Gridded> grid = corrections.usesPixels ? std::nullopt : findGrid(mask, body)) {
        found.plan.marks =
            moveMarks(marks, grid->cells, [&](Point pixel) { return grid->lattice.cellAt(pixel); });
        found.plan.cells = std::move(grid->cells);
        found.lattice = std::move(grid->lattice);
    } else if (!stops()) {
        found.plan.marks = moveMarks(marks, mask, std::identity());
        if (body)
            markOutside(mask, *body);
        found.plan.cells = std::move(mask);
    }
    if (corrections.reducedSize && !progress.cancelled())
        reduce(found, *corrections.reducedSize);
    return found;
}

Plan resample(const Plan& plan, Size size) {
    const Box inside = insideOf(plan.cells);
    const Lattice lattice = evenLattice(inside, size);
    // A line through a cell covers stroke / side of it, or half of that if it falls between two cells.
    const double side =
        std::max(1.0, static_cast<double>(inside.longerSide()) / std::max(size.width, size.height));
    const double enoughWall =
        std::min(1.0, measureStroke(plan.cells, inside, Cell::Wall).usual / side) * 0.45;
    Plan result{Cells(size), {}};
    for (int index = 0; index < size.area(); ++index) {
        Box box = lattice.boxOf(size.pointAt(index));
        box.add({box.left, box.top, box.left + 1, box.top + 1});
        const bool isOutside = plan.cells[box.centre()] == Cell::Outside;
        result.cells[index] = wallShare(plan.cells, box) > enoughWall ? Cell::Wall
                              : isOutside                             ? Cell::Outside
                                                                      : Cell::Floor;
    }
    result.marks = moveMarks(plan.marks, result.cells, [&](Point cell) { return lattice.cellAt(cell); });
    return result;
}

} // namespace parlor::maze
