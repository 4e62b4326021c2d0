#pragma once

#include "core/mines/solver/knowledge.h"

#include <optional>

// The patterns that people see at a glance. They settle most cells at a fraction of the cost of counting.
namespace parlor::mines {

struct Deduction {
    std::vector<int> safe;
    std::vector<int> mines;

    [[nodiscard]] bool empty() const { return safe.empty() && mines.empty(); }
};

/// Adds what one clue proves alone: it has all its mines, or just room for them. Returns whether it did.
bool deduceFromOne(const Knowledge& knowledge, int clue, Deduction& found);

/// Adds what `clue` proves with one other, which is returned. If it needs so many more mines than the other
/// that they fill the cells that it alone touches, those are mines, and the other's own cells are safe.
std::optional<int> deduceFromPair(const Knowledge& knowledge, int clue, Deduction& found);

/// Marks all that the two patterns prove, without opening anything.
void settleByPatterns(Knowledge& knowledge);

} // namespace parlor::mines
