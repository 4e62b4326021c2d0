#pragma once

#include "core/sudoku/board.h"

namespace parlor::sudoku {

/// The digits that each unit holds, for searches that put digits in and take them out again.
class UsedDigits {
public:
    /// Adds the digit to the cell's units, or takes it out if it is there.
    void toggle(int cell, int digit) {
        for (const int unit : cellUnits[cell])
            used_[unit].toggle(digit);
    }
    [[nodiscard]] DigitSet allowedIn(int cell) const {
        const auto [box, row, column] = cellUnits[cell];
        return DigitSet::allDigits() - used_[box] - used_[row] - used_[column];
    }
    [[nodiscard]] bool isFull(int unit) const { return used_[unit] == DigitSet::allDigits(); }
    [[nodiscard]] int count(int unit) const { return used_[unit].size(); }

private:
    static constexpr auto cellUnits = [] {
        std::array<std::array<int, 3>, cellCount> table{};
        for (int cell = 0; cell < cellCount; ++cell)
            table[cell] = unitsOf(cell);
        return table;
    }();

    std::array<DigitSet, unitCount> used_{};
};

} // namespace parlor::sudoku
