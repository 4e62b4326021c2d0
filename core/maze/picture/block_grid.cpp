#include "core/maze/picture/lattice.h"
#include "core/maze/picture/shape.h"

#include <algorithm>
#include <cmath>
#include <complex>
#include <functional>
#include <iterator>
#include <numbers>
#include <numeric>

namespace parlor::maze {
namespace {

constexpr int fewestCells = 3;

/// The places where many pixels differ from the one before. A blurred edge gives one cut, at its peak.
std::vector<int> findCuts(const std::vector<int>& changes, int stroke) {
    const int length = static_cast<int>(changes.size());
    const int blur = (stroke - 1) / 2;
    std::vector<int> places(length);
    std::iota(places.begin(), places.end(), 0);
    std::ranges::stable_sort(places, std::greater(), [&](int place) { return changes[place]; });
    std::vector<int> cuts{0, length};
    for (const int place : places) {
        if (2 * changes[place] < stroke || place == 0)
            continue;
        const auto after = std::ranges::lower_bound(cuts, place);
        if (*after - place > blur && place - *std::prev(after) > blur)
            cuts.insert(after, place);
    }
    return cuts;
}

std::vector<int> bandWidths(const std::vector<int>& cuts) {
    std::vector<int> widths;
    for (std::size_t i = 1; i < cuts.size(); ++i)
        widths.push_back(cuts[i] - cuts[i - 1]);
    return widths;
}

/// Whether the inner bands are narrow and wide by turns, as walls and corridors of different widths are.
bool alternates(const std::vector<int>& widths) {
    constexpr std::size_t fewestBands = 5;
    if (widths.size() < fewestBands)
        return false;
    std::array<int, 2> usual{};
    for (const std::size_t parity : {0, 1}) {
        std::vector<int> alike;
        for (std::size_t i = 2 - parity; i + 1 < widths.size(); i += 2)
            alike.push_back(widths[i]);
        std::ranges::sort(alike);
        usual[parity] = alike[alike.size() / 2];
        // Scaling by a fraction makes equal bands differ by a pixel or so.
        if (alike.back() - alike.front() > usual[parity] / 3 + static_cast<int>(alike.back() > 2))
            return false;
    }
    return usual[0] != usual[1];
}

/// The width of one cell: the mean of the narrowest kind of band.
double unitOf(std::vector<int> widths) {
    std::ranges::sort(widths);
    const int narrow = widths[widths.size() / 10];
    std::erase_if(widths, [narrow](int width) { return width < narrow || 2 * width > 3 * narrow; });
    return std::reduce(widths.begin(), widths.end(), 0.0) / static_cast<double>(widths.size());
}

/// Cuts every band into whole cells. Empty if one does not fit, the outer walls aside.
std::vector<int> subdivide(const std::vector<int>& cuts, double unit) {
    constexpr double slack = 0.3;
    std::vector<int> edges{0};
    for (std::size_t i = 1; i < cuts.size(); ++i) {
        const int width = cuts[i] - cuts[i - 1];
        const int count = std::max(1, static_cast<int>(std::lround(width / unit)));
        const bool isInner = i > 1 && i + 1 < cuts.size();
        if (isInner && std::abs(width - count * unit) > std::max(1.0, slack * unit))
            return {};
        for (int cell = 1; cell <= count; ++cell)
            edges.push_back(cuts[i - 1] + width * cell / count);
    }
    return edges;
}

/// An axis with few bands says little about the cell size, so it borrows those of the other.
std::vector<int> findEdges(const std::vector<int>& cuts, const std::vector<int>& otherCuts, int offset) {
    constexpr std::size_t enoughBands = 8;
    std::vector<int> widths = bandWidths(cuts);
    std::vector<int> edges = cuts;
    if (!alternates(widths)) {
        if (const std::vector<int> others = bandWidths(otherCuts); widths.size() < enoughBands)
            widths.insert(widths.end(), others.begin(), others.end());
        edges = subdivide(cuts, unitOf(widths));
    }
    for (int& edge : edges)
        edge += offset;
    return edges;
}

/// Equal cells about `stroke` wide, from the strongest wave in the changes: this survives blur and ragged
/// edges that single cuts do not. Empty if there is no such wave.
std::vector<int> findEvenEdges(const std::vector<int>& changes, int stroke, int offset) {
    constexpr double finestPitch = 2.2;
    constexpr double leastStrength = 0.55;
    constexpr double triesForEachCell = 8;
    constexpr double turn = 2 * std::numbers::pi;
    const int length = static_cast<int>(changes.size());
    const auto firstTry = static_cast<int>(triesForEachCell * length / (stroke * 1.25 + 1));
    const auto lastTry =
        static_cast<int>(triesForEachCell * length / std::max(finestPitch, stroke * 0.8 - 1));
    std::complex<double> strongest;
    double pitch = 0;
    for (int tried = std::max(firstTry, 1); tried <= lastTry; ++tried) {
        const double triedPitch = triesForEachCell * length / tried;
        const std::complex<double> advance = std::polar(1.0, turn / triedPitch);
        std::complex<double> wave;
        for (int at = length - 1; at >= 0; --at)
            wave = wave * advance + static_cast<double>(changes[at]);
        if (std::norm(wave) > std::norm(strongest)) {
            strongest = wave;
            pitch = triedPitch;
        }
    }
    if (std::abs(strongest) <= leastStrength * std::reduce(changes.begin(), changes.end(), 0.0))
        return {};
    const double shift = std::arg(strongest) / turn * pitch;
    std::vector<int> edges{offset};
    for (int cell = 1; shift + (cell + 0.5) * pitch < length; ++cell)
        edges.push_back(offset + static_cast<int>(std::lround(shift + cell * pitch)));
    edges.push_back(offset + length);
    return edges;
}

Cells cutOut(const Cells& mask, const Box& box) {
    Cells cells(box.size());
    for (int y = 0; y < box.height(); ++y)
        std::copy_n(&mask[Point{box.left, box.top + y}], box.width(), &cells[Point{0, y}]);
    return cells;
}

/// Nothing if the cells are not each plainly wall or plainly floor.
std::optional<Gridded> sampleBlocks(const Cells& mask, Lattice lattice) {
    constexpr double doubtfulShare = 0.25;
    constexpr int cellsForEachDoubt = 200;
    if (std::min(lattice.size().width, lattice.size().height) < fewestCells)
        return std::nullopt;
    Cells cells(lattice.size());
    int doubts = 0;
    for (int index = 0; index < cells.size().area(); ++index) {
        const Box block = lattice.boxOf(cells.size().pointAt(index));
        const Box heart = block.grown(-1);
        const double share = wallShare(mask, heart.isEmpty() ? block : heart);
        cells[index] = share > 0.5 ? Cell::Wall : Cell::Floor;
        doubts += static_cast<int>(std::min(share, 1 - share) > doubtfulShare);
    }
    if (doubts > cells.size().area() / cellsForEachDoubt)
        return std::nullopt;
    return Gridded{std::move(lattice), std::move(cells)};
}

} // namespace

std::optional<Gridded> findBlockGrid(const Cells& mask, const Box& box) {
    std::vector<int> across(box.width());
    std::vector<int> down(box.height());
    for (int y = 0; y < box.height(); ++y) {
        const Cell* row = &mask[Point{box.left, box.top + y}];
        const Cell* above = y == 0 ? row : row - mask.width();
        for (int x = 1, width = box.width(); x < width; ++x)
            across[x] += static_cast<int>(row[x] != row[x - 1]);
        down[y] = std::transform_reduce(row, row + box.width(), above, 0, std::plus(), std::not_equal_to());
    }
    const Stroke floor = measureStroke(mask, box, Cell::Floor);
    const Stroke wall = measureStroke(mask, box, Cell::Wall);
    const int stroke = std::min(floor.narrow, wall.narrow);
    const std::vector<int> columnCuts = findCuts(across, stroke);
    const std::vector<int> rowCuts = findCuts(down, stroke);
    const bool isAlternating = alternates(bandWidths(columnCuts)) && alternates(bandWidths(rowCuts));
    Lattice lattice{findEdges(columnCuts, rowCuts, box.left), findEdges(rowCuts, columnCuts, box.top), {}};

    const auto [thinner, thicker] = std::minmax(floor.usual, wall.usual);
    if (!isAlternating && thinner > 1 && 2 * thicker <= 3 * thinner) {
        const int side = (thinner + thicker + 1) / 2;
        if (auto grid = sampleBlocks(
                mask, {findEvenEdges(across, side, box.left), findEvenEdges(down, side, box.top), {}}))
            return grid;
    }
    // Any picture at all fits a grid that is fine enough. A true one has corridors few cells wide.
    constexpr int widestCorridor = 4;
    const Size size = lattice.size();
    if (!isAlternating && (floor.usual * size.width > widestCorridor * box.width() ||
                           floor.usual * size.height > widestCorridor * box.height()))
        return std::nullopt;
    if (size == box.size())
        return Gridded{std::move(lattice), cutOut(mask, box)};
    return sampleBlocks(mask, std::move(lattice));
}

} // namespace parlor::maze
