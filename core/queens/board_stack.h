#pragma once

#include "core/queens/fill.h"

#include <array>

// A recursion spends its time on mispredicted branches. Here each column keeps a stack of part-filled boards
// instead, and one pass gives each of them its next queen, packing the survivors together with no branch.
namespace parlor::queens {

inline constexpr int boardsInAPass = 256;
inline constexpr int laneCount = 8;

/// Boards that wait for a queen in one column. A stack is drained once it holds a pass's worth, so it never
/// holds two; one more vector of room takes the overhang of a store.
struct BoardStack {
    using Masks = std::array<RowMask, 2 * boardsInAPass + laneCount>;

    /// The safe rows of this column that have not been tried; never none.
    Masks choices{};
    Masks rows{};
    Masks rising{};
    Masks falling{};
    int size = 0;
};

/// Gives the top boards of `stack` their lowest choice, and pushes on `next` those that then have a choice.
using Pass = void (*)(BoardStack& stack, BoardStack& next, OpenColumn nextColumn);

/// A pass that takes eight boards at a time; null if the processor has no AVX2.
Pass vectorPass();

} // namespace parlor::queens
