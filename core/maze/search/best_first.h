#pragma once

#include "core/maze/search/search.h"
#include "core/maze/search/steps.h"

namespace parlor::maze {

/// A*, or Dijkstra's algorithm when it is not guided by the distance to the goal.
///
/// On a grid, a step raises a cell's priority by one of only six amounts. Cells leave the frontier in order,
/// so those raised by the same amount also arrive in order: a plain queue for each amount replaces the heap.
class BestFirstSearcher final : public Searcher {
public:
    BestFirstSearcher(const Cells& cells, Movement movement, bool isGuided);

private:
    /// The low bits of a Cost. Priorities on the frontier are within 2√2 of each other, so their
    /// differences survive the wrapping, and a cell needs four bytes rather than eight.
    using Priority = std::uint32_t;

    struct Entry {
        Priority priority;
        std::int16_t x;
        std::int16_t y;
    };

    /// First in, first out; what has left is dropped whenever the storage fills.
    struct Queue {
        void push(Entry entry);

        std::vector<Entry> entries;
        std::size_t head = 0;
    };

    /// Where the goal lies, as far as that decides what each step does to the estimate.
    static constexpr int bearingCount = 3 * 3 * 5;
    static int bearingOf(Point toGoal);

    SearchResult search(Point start, Point goal, const Watcher& watcher, const Progress& progress) override;
    void clearRows(int top, int bottom);
    bool takeBest(Entry& best);
    void expand(const Entry& entry, Point goal);
    [[nodiscard]] Route routeTo(Point goal, Point start) const;
    [[nodiscard]] int indexOf(Point cell) const { return (cell.y + 1) * stride_ + cell.x + 1; }

    const Cells& cells_;
    Movement movement_;
    /// The arrays have a border of wall, which spares every bounds check.
    int stride_;
    std::vector<std::uint8_t> states_;
    std::vector<Priority> priorities_;
    std::array<int, searchSteps.size()> offsets_{};
    /// Which queue each step goes to. Queue 0 is for no rise, and is used as a stack to dive at the goal.
    std::array<std::array<std::uint8_t, searchSteps.size()>, bearingCount> queueOfStep_{};
    std::vector<Priority> rises_{0};
    std::vector<Queue> queues_;
    int topTouched_ = 0;
    int bottomTouched_;
};

} // namespace parlor::maze
