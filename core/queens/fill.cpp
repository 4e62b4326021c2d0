#include "core/queens/fill.h"

#include "core/queens/board_stack.h"

#include <algorithm>
#include <vector>

namespace parlor::queens {
namespace {

/// Every board is stored, and then kept or overwritten according to whether it has a choice.
void portablePass(BoardStack& stack, BoardStack& next, OpenColumn nextColumn) {
    const std::size_t end = stack.size;
    std::size_t kept = std::max(0, stack.size - boardsInAPass);
    std::size_t pushed = next.size;
    for (std::size_t at = kept; at < end; ++at) {
        const RowMask choices = stack.choices[at];
        const RowMask rows = stack.rows[at];
        const RowMask rising = stack.rising[at];
        const RowMask falling = stack.falling[at];
        const RowMask queen = choices & (0U - choices);
        stack.choices[kept] = choices ^ queen;
        stack.rows[kept] = rows;
        stack.rising[kept] = rising;
        stack.falling[kept] = falling;
        kept += choices != queen ? 1 : 0;

        const RowMask nextRising = (rising | queen) >> nextColumn.gap;
        const RowMask nextFalling = (falling | queen) << nextColumn.gap;
        const RowMask nextChoices = nextColumn.safe & ~(rows | queen | nextRising | nextFalling);
        next.choices[pushed] = nextChoices;
        next.rows[pushed] = rows | queen;
        next.rising[pushed] = nextRising;
        next.falling[pushed] = nextFalling;
        pushed += nextChoices != 0 ? 1 : 0;
    }
    stack.size = static_cast<int>(kept);
    next.size = static_cast<int>(pushed);
}

class StackedSearch {
public:
    StackedSearch(std::span<const OpenColumn> columns, Pass pass, const Progress& progress)
        : columns_(columns), pass_(pass), progress_(progress), stacks_(columns.size()) {}

    std::uint64_t count() {
        stacks_.front().choices.front() = columns_.front().safe;
        stacks_.front().size = 1;
        for (std::size_t column = 0; column < columns_.size(); ++column)
            drain(column, 1);
        return solutions_;
    }

private:
    /// Works until the column's stack holds fewer than `enough` boards.
    void drain(std::size_t column, int enough) {
        BoardStack& stack = stacks_[column];
        // Only one row is left for the last column, so each board with a choice there is one solution.
        if (column + 1 == columns_.size()) {
            solutions_ += stack.size;
            stack.size = 0;
        }
        while (stack.size >= enough && !progress_.cancelled()) {
            pass_(stack, stacks_[column + 1], columns_[column + 1]);
            drain(column + 1, boardsInAPass);
        }
    }

    std::span<const OpenColumn> columns_;
    Pass pass_;
    const Progress& progress_;
    std::vector<BoardStack> stacks_;
    std::uint64_t solutions_ = 0;
};

} // namespace

std::uint64_t countFillings(std::span<const OpenColumn> columns, Kernel kernel, const Progress& progress) {
    if (columns.empty())
        return 1;
    if (columns.front().safe == 0)
        return 0;
    const Pass fastest = kernel == Kernel::Fastest ? vectorPass() : nullptr;
    return StackedSearch(columns, fastest != nullptr ? fastest : portablePass, progress).count();
}

} // namespace parlor::queens
