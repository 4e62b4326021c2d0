#include "core/sudoku/solving/weighted_search.h"

#include "core/sudoku/solving/net.h"

namespace parlor::sudoku {
namespace {

class WeightedSearch {
public:
    WeightedSearch(const Board& puzzle, int limit) : puzzle_(puzzle), limit_(limit) { weights_.fill(1); }

    Solutions run() {
        Net start{Position(puzzle_)};
        search(start);
        return found_;
    }

private:
    /// The unmet constraint with the fewest candidates for its weight.
    [[nodiscard]] std::optional<int> mostUrgent(const Net& net) const {
        std::optional<int> best;
        for (int constraint = 0; constraint < constraintCount; ++constraint) {
            if (net.isMet(constraint))
                continue;
            if (!best || net.candidatesLeft(constraint) * weights_[*best] <
                             net.candidatesLeft(*best) * weights_[constraint])
                best = constraint;
        }
        return best;
    }

    bool survives(std::optional<int> emptied) {
        if (emptied)
            ++weights_[*emptied];
        return !emptied;
    }

    /// Uses `net` up. A second copy for each guess could overflow a small thread stack.
    void search(Net& net) {
        while (found_.count < limit_) {
            const std::optional<int> constraint = mostUrgent(net);
            if (!constraint) {
                record(net);
                return;
            }
            if (net.candidatesLeft(*constraint) == 0)
                return;
            const int candidate = net.openMembers(*constraint).front();
            Net trial = net;
            if (survives(trial.assume(candidate)))
                search(trial);
            if (!survives(net.deny(candidate)))
                return;
        }
    }

    void record(const Net& net) {
        if (found_.count++ > 0)
            return;
        found_.first = puzzle_;
        for (int index = 0; index < candidateCount; ++index) {
            if (net.isTrue(index))
                found_.first[Candidate::at(index).cell] =
                    static_cast<std::uint8_t>(Candidate::at(index).digit);
        }
    }

    Board puzzle_;
    int limit_;
    Solutions found_;
    std::array<std::int64_t, constraintCount> weights_{};
};

} // namespace

Solutions solveByWeights(const Board& puzzle, int limit) {
    return clashingCells(puzzle).empty() ? WeightedSearch(puzzle, limit).run() : Solutions();
}

} // namespace parlor::sudoku
