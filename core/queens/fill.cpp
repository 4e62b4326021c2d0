#include "core/queens/fill.h"

namespace parlor::queens {
namespace {

/// `choices` are the safe rows of `column`, which is not the last.
std::uint64_t fillFrom(const OpenColumn* column, const OpenColumn* last, RowMask choices, RowMask rows,
                       RowMask rising, RowMask falling, const Progress& progress) {
    constexpr int shallowestCancelCheck = 10;
    if (last - column >= shallowestCancelCheck && progress.cancelled())
        return 0;
    const OpenColumn* next = column + 1;
    std::uint64_t count = 0;
    for (; choices != 0; choices &= choices - 1) {
        const RowMask queen = choices & (0U - choices);
        const RowMask nextRising = (rising | queen) >> next->gap;
        const RowMask nextFalling = (falling | queen) << next->gap;
        const RowMask nextChoices = next->safe & ~(rows | queen | nextRising | nextFalling);
        // Only one row is left for the last column, so any choice there is exactly one solution.
        if (nextChoices != 0 && next == last)
            ++count;
        else if (nextChoices != 0)
            count += fillFrom(next, last, nextChoices, rows | queen, nextRising, nextFalling, progress);
    }
    return count;
}

} // namespace

std::uint64_t countFillings(std::span<const OpenColumn> columns, const Progress& progress) {
    if (columns.size() < 2)
        return columns.empty() || columns.front().safe != 0 ? 1 : 0;
    return fillFrom(&columns.front(), &columns.back(), columns.front().safe, 0, 0, 0, progress);
}

} // namespace parlor::queens
