#include "core/maze/search/jump_point.h"

#include <algorithm>

namespace parlor::maze {

JumpPointSearcher::JumpPointSearcher(const Cells& cells, Movement movement)
    : movement_(movement), rows_(cells, Lanes::Axis::Rows), columns_(cells, Lanes::Axis::Columns),
      nodeOfCell_(cells.size()) {
    // Room for the turns of a dense maze. Unused pages cost nothing, but growing would hold two copies.
    nodes_.reserve(cells.size().area() / 4);
}

inline void JumpPointSearcher::pushEntry(Entry entry) {
    std::size_t hole = heap_.size();
    heap_.push_back(entry);
    for (; hole > 0 && heap_[(hole - 1) / 2].priority > entry.priority; hole = (hole - 1) / 2)
        heap_[hole] = heap_[(hole - 1) / 2];
    heap_[hole] = entry;
}

/// The standard library's heap would break ties differently on each platform, and so change the route.
inline int JumpPointSearcher::takeBest() {
    if (!level_.empty()) {
        const int node = level_.back();
        level_.pop_back();
        return node;
    }
    const Entry best = heap_.front();
    const Entry last = heap_.back();
    const std::size_t size = heap_.size() - 1;
    std::size_t hole = 0;
    for (std::size_t child = 1; child < size; child = 2 * hole + 1) {
        child += static_cast<std::size_t>(heap_[child + 1].priority < heap_[child].priority);
        if (heap_[child].priority >= last.priority)
            break;
        heap_[hole] = heap_[child];
        hole = child;
    }
    heap_[hole] = last;
    heap_.pop_back();
    currentPriority_ = best.priority;
    return best.node;
}

void JumpPointSearcher::reach(Point cell, Cost cost, Point arrival) {
    int& place = nodeOfCell_[cell];
    const Node node{
        cost, cell, current_, static_cast<std::int8_t>(arrival.x), static_cast<std::int8_t>(arrival.y),
        false};
    if (place < std::ssize(nodes_) && nodes_[place].cell == cell) {
        if (nodes_[place].cost <= cost)
            return;
        nodes_[place] = node;
    } else {
        place = static_cast<int>(nodes_.size());
        nodes_.push_back(node);
    }
    const Cost priority = cost + openCost(goal_ - cell, movement_);
    if (priority == currentPriority_)
        level_.push_back(place);
    else
        pushEntry({priority, place});
}

template <int X, int Y>
inline void JumpPointSearcher::jumpStraight(Point from, Cost cost) {
    const int distance = X != 0 ? rows_.jump<X + Y>(rows_.bitOf(from.y, from.x))
                                : columns_.jump<X + Y>(columns_.bitOf(from.x, from.y));
    if (distance != 0)
        reach(from + Point{X, Y} * distance, cost + distance * straightCost, {X, Y});
}

/// Walks diagonally, or with X at 0 vertically, and jumps off to both sides at each step. The cells on the
/// way are never queued: what is found hangs directly from the current node.
template <int X, int Y>
void JumpPointSearcher::sweep() {
    constexpr Point step{X, Y};
    Point cell = nodes_[current_].cell;
    Cost cost = nodes_[current_].cost;
    while (isOpen(cell + step) && isOpen({cell.x + X, cell.y}) && isOpen({cell.x, cell.y + Y})) {
        cell = cell + step;
        cost += costOfStep(step);
        if (cell == goal_) {
            reach(cell, cost, step);
            return;
        }
        if constexpr (X == 0) {
            jumpStraight<1, 0>(cell, cost);
            jumpStraight<-1, 0>(cell, cost);
        } else {
            jumpStraight<X, 0>(cell, cost);
            jumpStraight<0, Y>(cell, cost);
        }
    }
}

template <int X, int Y>
void JumpPointSearcher::expandArrival() {
    const Point cell = nodes_[current_].cell;
    const Cost cost = nodes_[current_].cost;
    jumpStraight<X, Y>(cell, cost);
    const auto turn = [&]<int SideX, int SideY>() {
        const Point beside = cell + Point{SideX, SideY};
        if (!isOpen(beside) || isOpen(beside - Point{X, Y}))
            return;
        if (movement_ == Movement::EightWays) {
            jumpStraight<SideX, SideY>(cell, cost);
            sweep<X + SideX, Y + SideY>();
        } else if constexpr (SideX == 0) {
            sweep<0, SideY>();
        }
    };
    turn.template operator()<Y, X>();
    turn.template operator()<-Y, -X>();
}

void JumpPointSearcher::expandStart() {
    const Point start = nodes_[current_].cell;
    jumpStraight<1, 0>(start, 0);
    jumpStraight<-1, 0>(start, 0);
    if (movement_ == Movement::FourWays) {
        sweep<0, 1>();
        sweep<0, -1>();
        return;
    }
    jumpStraight<0, 1>(start, 0);
    jumpStraight<0, -1>(start, 0);
    sweep<1, 1>();
    sweep<1, -1>();
    sweep<-1, 1>();
    sweep<-1, -1>();
}

Route JumpPointSearcher::routeTo(int node) const {
    Route route;
    route.reserve(static_cast<std::size_t>(nodes_[node].cost / straightCost) + 1);
    Point cell = nodes_[node].cell;
    for (; node != 0; node = nodes_[node].parent) {
        // Backwards: first the straight jump, then the sweep that it set out from.
        const Point parent = nodes_[nodes_[node].parent].cell;
        const auto walk = [&](Point step, int times) {
            for (; times > 0; --times, cell = cell + step)
                route.push_back(cell);
        };
        const Point way{signOf(parent.x - cell.x), signOf(parent.y - cell.y)};
        const int across = std::abs(parent.x - cell.x);
        const int down = std::abs(parent.y - cell.y);
        const int diagonals = movement_ == Movement::EightWays ? std::min(across, down) : 0;
        walk({way.x, 0}, across - diagonals);
        walk({0, way.y}, down - diagonals);
        walk(way, diagonals);
    }
    route.push_back(cell);
    std::ranges::reverse(route);
    return route;
}

SearchResult JumpPointSearcher::search(Point start, Point goal, const Watcher& watcher,
                                       const Progress& progress) {
    goal_ = goal;
    rows_.setGoal(rows_.bitOf(goal.y, goal.x));
    columns_.setGoal(columns_.bitOf(goal.x, goal.y));
    nodes_.clear();
    heap_.clear();
    level_.clear();
    current_ = 0;
    reach(start, 0, {});

    SearchResult result;
    while (!level_.empty() || !heap_.empty()) {
        current_ = takeBest();
        Node& node = nodes_[current_];
        if (node.isClosed)
            continue;
        node.isClosed = true;
        if (!noteExplored(node.cell, result, watcher, progress))
            break;
        if (node.cell == goal) {
            result.route = routeTo(current_);
            break;
        }
        if (node.arrivalX > 0)
            expandArrival<1, 0>();
        else if (node.arrivalX < 0)
            expandArrival<-1, 0>();
        else if (node.arrivalY > 0)
            expandArrival<0, 1>();
        else if (node.arrivalY < 0)
            expandArrival<0, -1>();
        else
            expandStart();
    }
    return result;
}

} // namespace parlor::maze
