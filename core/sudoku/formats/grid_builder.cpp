#include "core/sudoku/formats/grid_builder.h"

#include <algorithm>
#include <functional>

namespace parlor::sudoku {
namespace {

/// A block with no gaps is cut after this many rows, so that a long file streams. It is a whole number of
/// grids both with and without a tenth row between them.
constexpr std::size_t mostRowsHeld = 900;

/// Column numbers above a grid, or a title that looks like a broken row.
bool isHeading(const LineReading& reading) {
    for (int column = 1; column < side && reading.kind == LineReading::Kind::Row; ++column) {
        if (reading.cells[column] != reading.cells[0] + column)
            return false;
    }
    return true;
}

} // namespace

void GridBuilder::addRow(LineReading reading, int line, std::vector<Entry>& entries) {
    rows_.push_back({std::move(reading), line});
    if (rows_.size() >= mostRowsHeld)
        finish(entries);
}

void GridBuilder::addGap(std::vector<Entry>& entries) {
    if (rows_.size() == rowsBeforeGap_)
        return;
    if (wholeGrids(rows_) || rows_.size() == rowsBeforeGap_ + side)
        finish(entries);
    rowsBeforeGap_ = rows_.size();
}

void GridBuilder::finish(std::vector<Entry>& entries) {
    const std::span<const Row> block(rows_);
    // A whole grid after a gap stands by itself, whatever is wrong with the rows before it.
    const std::size_t split = rows_.size() == rowsBeforeGap_ + side ? rowsBeforeGap_ : 0;
    addGrids(block.first(split), entries);
    addGrids(block.subspan(split), entries);
    rows_.clear();
    rowsBeforeGap_ = 0;
}

std::optional<std::vector<GridBuilder::Row>> GridBuilder::wholeGrids(std::span<const Row> block) {
    std::vector<Row> sure;
    std::vector<Row> withoutTenths;
    bool tenthsAreGaps = true;
    for (std::size_t i = 0; i < block.size(); ++i) {
        if (!block[i].isDoubtful())
            sure.push_back(block[i]);
        if (i % (side + 1) != side)
            withoutTenths.push_back(block[i]);
        else
            tenthsAreGaps = tenthsAreGaps && block[i].isDoubtful();
    }
    if (block.size() == side)
        return withoutTenths;
    if (sure.size() == side || sure.empty())
        return sure;
    if (tenthsAreGaps && withoutTenths.size() % side == 0)
        return withoutTenths;
    if (block.size() % side == 0)
        return std::vector(block.begin(), block.end());
    if (sure.size() % side == 0)
        return sure;
    // Empty rows above and below a grid that has one of its own.
    const auto first = std::ranges::find_if_not(block, &Row::isDoubtful);
    const auto last = std::find_if_not(block.rbegin(), block.rend(), std::mem_fn(&Row::isDoubtful)).base();
    if (last - first == side)
        return std::vector(first, last);
    if (block.size() == side + 1 && isHeading(block[0].reading))
        return std::vector(block.begin() + 1, block.end());
    return std::nullopt;
}

void GridBuilder::addGrids(std::span<const Row> block, std::vector<Entry>& entries) {
    const std::optional<std::vector<Row>> rows = wholeGrids(block);
    const auto addFault = [&](std::span<const Row> among) {
        const auto broken =
            std::ranges::find_if(among, [](const Row& row) { return !row.reading.fault.empty(); });
        if (broken != among.end())
            entries.push_back(Entry::broken(broken->reading.fault, broken->line));
        return broken != among.end();
    };
    if (!rows) {
        if (addFault(block))
            return;
        const bool isUnclear = block.size() > side && std::ranges::any_of(block, &Row::isDoubtful);
        entries.push_back(
            Entry::broken(isUnclear ? Message("These %1 rows do not make grids of 9, and it is unclear which "
                                              "of the empty ones belong.",
                                              block.size())
                                    : Message("A grid has 9 rows, but this one has %1.", block.size()),
                          block[0].line));
        return;
    }
    for (std::size_t first = 0; first < rows->size(); first += side) {
        const std::span<const Row> grid = std::span(*rows).subspan(first, side);
        if (addFault(grid))
            continue;
        Entry& entry = entries.emplace_back();
        entry.line = grid[0].line;
        for (int row = 0; row < side; ++row)
            std::copy_n(grid[row].reading.cells.begin(), side, entry.puzzle.begin() + cellAt(row, 0));
    }
}

} // namespace parlor::sudoku
