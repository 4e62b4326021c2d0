#pragma once

#include "core/sudoku/formats/entry.h"
#include "core/sudoku/formats/line_reading.h"

#include <span>
#include <vector>

namespace parlor::sudoku {

/// Gathers rows into grids. It holds them until their block ends, since only their number shows whether a
/// line of bare commas is an empty row or a gap.
class GridBuilder {
public:
    void addRow(LineReading reading, int line, std::vector<Entry>& entries);
    /// A blank line ends a grid that is whole, and is ignored inside one.
    void addGap(std::vector<Entry>& entries);
    /// Makes what it can of the rows held.
    void finish(std::vector<Entry>& entries);

private:
    struct Row {
        LineReading reading;
        int line = 0;

        [[nodiscard]] bool isDoubtful() const { return reading.kind == LineReading::Kind::DoubtfulRow; }
    };

    /// The rows that make whole grids, if they can be told from the others.
    static std::optional<std::vector<Row>> wholeGrids(std::span<const Row> block);
    static void addGrids(std::span<const Row> block, std::vector<Entry>& entries);

    std::vector<Row> rows_;
    std::size_t rowsBeforeGap_ = 0;
};

} // namespace parlor::sudoku
