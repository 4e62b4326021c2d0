#include "core/maze/picture/lattice.h"
#include "core/maze/picture/shape.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace parlor::maze {
namespace {

struct Band {
    int begin = 0;
    int end = 0;
};

/// The bands of columns, or rows, that hold a run of wall too long to be a line crossing them.
template <typename Test>
std::vector<Band> findWallBands(Band lines, Band along, int longRun, const Test& isWall) {
    std::vector<Band> bands;
    for (int line = lines.begin; line < lines.end; ++line) {
        int run = 0;
        for (int at = along.begin; at < along.end && run < longRun; ++at)
            run = isWall(line, at) ? run + 1 : 0;
        if (run < longRun)
            continue;
        if (!bands.empty() && line - bands.back().end <= longRun / 4)
            bands.back().end = line + 1;
        else
            bands.push_back({line, line + 1});
    }
    return bands;
}

/// The edges of walls and rooms by turns. Empty unless the walls are evenly spaced and thinner than the
/// rooms.
std::vector<int> edgesOfBands(const std::vector<Band>& bands) {
    constexpr double slack = 0.2;
    if (bands.size() < 3)
        return {};
    std::vector<int> doubledGaps;
    for (std::size_t i = 1; i < bands.size(); ++i)
        doubledGaps.push_back(bands[i].begin + bands[i].end - bands[i - 1].begin - bands[i - 1].end);
    std::vector<int> sorted = doubledGaps;
    std::ranges::sort(sorted);
    const double pitch = sorted[(sorted.size() - 1) / 2] / 2.0;

    std::vector<int> edges;
    for (std::size_t i = 0; i < bands.size(); ++i) {
        const auto [begin, end] = bands[i];
        const double gap = i < doubledGaps.size() ? doubledGaps[i] / 2.0 : pitch;
        const int rooms = static_cast<int>(std::lround(gap / pitch));
        if (2 * (end - begin) > pitch || rooms < 1 || std::abs(gap - rooms * pitch) > slack * pitch)
            return {};
        // A line of the grid may happen to have no wall on it.
        for (int room = 0; room < rooms; ++room) {
            const int shift = static_cast<int>(gap * room / rooms);
            edges.insert(edges.end(), {begin + shift, end + shift});
        }
    }
    return edges;
}

/// How much of the length of a wall's place has wall anywhere across it. Its ends are left out, since the
/// walls that meet there may overshoot.
double wallCoverage(const Cells& mask, const Box& slot, bool isVertical) {
    const int length = isVertical ? slot.height() : slot.width();
    const int trim = length / 5;
    int covered = 0;
    for (int at = trim; at < length - trim; ++at) {
        const Box slice = isVertical ? Box{slot.left, slot.top + at, slot.right, slot.top + at + 1}
                                     : Box{slot.left + at, slot.top, slot.left + at + 1, slot.bottom};
        covered += static_cast<int>(wallShare(mask, slice) > 0);
    }
    return static_cast<double>(covered) / (length - 2 * trim);
}

std::optional<Gridded> sampleLines(const Cells& mask, Lattice lattice) {
    constexpr double doubtfulCoverage = 0.3;
    constexpr int cellsForEachDoubt = 400;
    // Letters or arrows for the ends.
    constexpr int mostInkedRooms = 2;
    constexpr double inkedShare = 0.04;
    Cells cells(lattice.size());
    int doubts = 0;
    int inkedRooms = 0;
    for (int index = 0; index < cells.size().area(); ++index) {
        const Point cell = cells.size().pointAt(index);
        const Box box = lattice.boxOf(cell);
        const bool inWallColumn = cell.x % 2 == 0;
        const bool inWallRow = cell.y % 2 == 0;
        if (inWallColumn && inWallRow) {
            cells[index] = wallShare(mask, box) > 0 ? Cell::Wall : Cell::Floor;
        } else if (inWallColumn || inWallRow) {
            const double coverage = wallCoverage(mask, box, inWallColumn);
            cells[index] = coverage > 0.5 ? Cell::Wall : Cell::Floor;
            doubts += static_cast<int>(std::min(coverage, 1 - coverage) > doubtfulCoverage);
        } else {
            const Box heart = box.grown(-std::min(box.width(), box.height()) / 4);
            inkedRooms += static_cast<int>(wallShare(mask, heart) > inkedShare);
        }
    }
    if (doubts + std::max(0, inkedRooms - mostInkedRooms) > cells.size().area() / cellsForEachDoubt)
        return std::nullopt;
    return Gridded{std::move(lattice), std::move(cells)};
}

} // namespace

std::optional<Gridded> findLineGrid(const Cells& mask, const Box& box) {
    const Stroke floor = measureStroke(mask, box, Cell::Floor);
    const int wall = measureStroke(mask, box, Cell::Wall).usual;
    // The ragged edges of turned lines make many tiny runs, which are no corridors.
    const int corridor = floor.narrow > wall ? floor.narrow : floor.usual;
    if (2 * corridor < 3 * wall)
        return std::nullopt;
    const int longRun = (corridor + wall) * 2 / 3 + 1;
    const Band across{box.left, box.right};
    const Band down{box.top, box.bottom};
    const auto inColumn = [&](int x, int y) { return mask[Point{x, y}] == Cell::Wall; };
    const auto inRow = [&](int y, int x) { return inColumn(x, y); };
    Lattice lattice{edgesOfBands(findWallBands(across, down, longRun, inColumn)),
                    edgesOfBands(findWallBands(down, across, longRun, inRow)),
                    {}};
    const auto isUsable = [&](const std::vector<int>& edges, Band span) {
        return !edges.empty() && edges.front() - span.begin < longRun && span.end - edges.back() < longRun &&
               std::ranges::adjacent_find(edges, std::greater_equal()) == edges.end();
    };
    if (!isUsable(lattice.columns, across) || !isUsable(lattice.rows, down))
        return std::nullopt;
    return sampleLines(mask, std::move(lattice));
}

} // namespace parlor::maze
