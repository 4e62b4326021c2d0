#include "core/maze/search/best_first.h"

#include <algorithm>
#include <bit>
#include <limits>

namespace parlor::maze {
namespace {

// A cell's state: these flags, over the number of the step that reached it.
constexpr std::uint8_t stepBits = 7;
constexpr std::uint8_t reachedFlag = 8;
constexpr std::uint8_t closedFlag = 16;
constexpr std::uint8_t wallFlag = 32;

} // namespace

void BestFirstSearcher::Queue::push(Entry entry) {
    if (entries.size() == entries.capacity() && head > entries.size() / 2) {
        entries.erase(entries.begin(), entries.begin() + static_cast<std::ptrdiff_t>(head));
        head = 0;
    }
    entries.push_back(entry);
}

int BestFirstSearcher::bearingOf(Point toGoal) {
    const int lean = std::clamp(std::abs(toGoal.x) - std::abs(toGoal.y), -2, 2);
    return ((signOf(toGoal.x) + 1) * 3 + signOf(toGoal.y) + 1) * 5 + lean + 2;
}

BestFirstSearcher::BestFirstSearcher(const Cells& cells, Movement movement, bool isGuided)
    : cells_(cells), movement_(movement), stride_(cells.width() + 2),
      states_(static_cast<std::size_t>(stride_) * (cells.height() + 2), wallFlag | closedFlag),
      priorities_(states_.size()), bottomTouched_(cells.height() - 1) {
    // Every bearing occurs within this reach of the goal.
    constexpr int reach = 3;
    constexpr Size around{2 * reach + 1, 2 * reach + 1};
    for (int step = 0; step < stepCount(movement); ++step) {
        offsets_[step] = searchSteps[step].y * stride_ + searchSteps[step].x;
        for (int i = 0; i < around.area(); ++i) {
            const Point toGoal = around.pointAt(i) - Point{reach, reach};
            const Cost gain = openCost(toGoal, movement) - openCost(toGoal - searchSteps[step], movement);
            const auto rise = static_cast<Priority>(costOfStep(searchSteps[step]) - (isGuided ? gain : 0));
            if (std::ranges::count(rises_, rise) == 0)
                rises_.push_back(rise);
            queueOfStep_[bearingOf(toGoal)][step] =
                static_cast<std::uint8_t>(std::ranges::find(rises_, rise) - rises_.begin());
        }
    }
    queues_.resize(rises_.size());
}

void BestFirstSearcher::clearRows(int top, int bottom) {
    for (int y = std::max(top, 0); y <= std::min(bottom, cells_.height() - 1); ++y) {
        const Cell* row = &cells_[Point{0, y}];
        std::transform(row, row + cells_.width(), &states_[indexOf({0, y})], [](Cell cell) {
            return static_cast<std::uint8_t>(cell == Cell::Floor ? 0 : wallFlag | closedFlag);
        });
    }
}

/// `best` comes in as the entry that was taken last.
inline bool BestFirstSearcher::takeBest(Entry& best) {
    if (std::vector<Entry>& level = queues_[0].entries; !level.empty()) {
        best = level.back();
        level.pop_back();
        return true;
    }
    Queue* lowest = nullptr;
    Priority lowestRise = std::numeric_limits<Priority>::max();
    for (Queue& queue : queues_) {
        if (queue.head == queue.entries.size())
            continue;
        const Priority rise = queue.entries[queue.head].priority - best.priority;
        lowest = rise < lowestRise ? &queue : lowest;
        lowestRise = std::min(rise, lowestRise);
    }
    if (lowest == nullptr)
        return false;
    best = lowest->entries[lowest->head++];
    return true;
}

inline void BestFirstSearcher::expand(const Entry& entry, Point goal) {
    const Point cell{entry.x, entry.y};
    std::uint8_t* const states = &states_[indexOf(cell)];
    Priority* const priorities = &priorities_[indexOf(cell)];
    *states |= closedFlag;

    // A bit for each step. Gathering them first leaves the processor fewer branches to guess.
    unsigned walls = 0;
    unsigned closed = 0;
    for (int step = 0; step < 4; ++step) {
        walls |= static_cast<unsigned>((states[offsets_[step]] & wallFlag) != 0) << step;
        closed |= static_cast<unsigned>((states[offsets_[step]] & closedFlag) != 0) << step;
        closed |= static_cast<unsigned>((states[offsets_[step + 4]] & closedFlag) != 0) << (step + 4);
    }
    const unsigned cutCorners = (walls | walls >> 1 | walls << 3) << 4;
    const auto& queueOfStep = queueOfStep_[bearingOf(goal - cell)];
    const unsigned allSteps = (1U << stepCount(movement_)) - 1;
    for (unsigned open = allSteps & ~(closed | cutCorners); open != 0; open &= open - 1) {
        const int step = std::countr_zero(open);
        const int offset = offsets_[step];
        const Priority priority = entry.priority + rises_[queueOfStep[step]];
        if (states[offset] != 0 && static_cast<std::int32_t>(priorities[offset] - priority) <= 0)
            continue;
        states[offset] = static_cast<std::uint8_t>(reachedFlag | step);
        priorities[offset] = priority;
        const Point next = cell + searchSteps[step];
        queues_[queueOfStep[step]].push(
            {priority, static_cast<std::int16_t>(next.x), static_cast<std::int16_t>(next.y)});
    }
}

Route BestFirstSearcher::routeTo(Point goal, Point start) const {
    Route route{goal};
    while (route.back() != start)
        route.push_back(route.back() - searchSteps[states_[indexOf(route.back())] & stepBits]);
    std::ranges::reverse(route);
    return route;
}

SearchResult BestFirstSearcher::search(Point start, Point goal, const Watcher& watcher,
                                       const Progress& progress) {
    clearRows(topTouched_ - 1, bottomTouched_ + 1);
    topTouched_ = bottomTouched_ = start.y;
    for (Queue& queue : queues_) {
        queue.entries.clear();
        queue.head = 0;
    }

    SearchResult result;
    Entry entry{0, static_cast<std::int16_t>(start.x), static_cast<std::int16_t>(start.y)};
    queues_[0].push(entry);
    while (takeBest(entry)) {
        const Point cell{entry.x, entry.y};
        if ((states_[indexOf(cell)] & closedFlag) != 0)
            continue;
        if (!noteExplored(cell, result, watcher, progress))
            break;
        if (cell == goal) {
            result.route = routeTo(goal, start);
            break;
        }
        topTouched_ = std::min(topTouched_, cell.y);
        bottomTouched_ = std::max(bottomTouched_, cell.y);
        expand(entry, goal);
    }
    return result;
}

} // namespace parlor::maze
