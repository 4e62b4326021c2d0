#include "core/maze/search/breadth_first.h"

#include <algorithm>
#include <deque>

namespace parlor::maze {

Route descend(const Cells& cells, const Grid<Cost>& costs, Point from, Movement movement) {
    Route route{from};
    for (Point cell = from; costs[cell] != 0; route.push_back(cell)) {
        const Point step = *std::find_if(
            searchSteps.begin(), searchSteps.begin() + stepCount(movement), [&](Point candidate) {
                return canStep(cells, cell, candidate) &&
                       costs[cell + candidate] <= costs[cell] - costOfStep(candidate);
            });
        cell = cell + step;
    }
    return route;
}

SearchResult BreadthFirstSearcher::searchFourWays(Point start, Point goal, const Watcher& watcher,
                                                  const Progress& progress) const {
    constexpr std::uint8_t noArrival = straightSteps.size();
    Grid<std::uint8_t> arrival(cells_.size(), noArrival);
    arrival[start] = 0;
    SearchResult result;
    for (std::deque<Point> frontier{start}; !frontier.empty(); frontier.pop_front()) {
        const Point cell = frontier.front();
        if (!noteExplored(cell, result, watcher, progress))
            break;
        if (cell == goal) {
            for (result.route.push_back(goal); result.route.back() != start;)
                result.route.push_back(result.route.back() - straightSteps[arrival[result.route.back()]]);
            std::ranges::reverse(result.route);
            break;
        }
        for (std::uint8_t step = 0; step < noArrival; ++step) {
            if (const Point next = cell + straightSteps[step];
                isFloor(cells_, next) && arrival[next] == noArrival) {
                arrival[next] = step;
                frontier.push_back(next);
            }
        }
    }
    return result;
}

SearchResult BreadthFirstSearcher::search(Point start, Point goal, const Watcher& watcher,
                                          const Progress& progress) {
    if (movement_ == Movement::FourWays)
        return searchFourWays(start, goal, watcher, progress);
    if (costs_.size() == cells_.size())
        std::ranges::fill(costs_, unreachedCost);
    else
        costs_ = Grid<Cost>(cells_.size(), unreachedCost);
    costs_[start] = 0;

    SearchResult result;
    std::deque<std::pair<Point, Cost>> frontier{{start, 0}};
    for (; !frontier.empty(); frontier.pop_front()) {
        const auto [cell, cost] = frontier.front();
        if (cost > costs_[cell] || (cost >= costs_[goal] && cell != goal))
            continue;
        if (!noteExplored(cell, result, watcher, progress))
            return result;
        for (int i = 0; i < stepCount(movement_); ++i) {
            const Point next = cell + searchSteps[i];
            const Cost nextCost = cost + costOfStep(searchSteps[i]);
            if (cells_.contains(next) && nextCost < costs_[next] && canStep(cells_, cell, searchSteps[i])) {
                costs_[next] = nextCost;
                frontier.emplace_back(next, nextCost);
            }
        }
    }
    if (costs_[goal] != unreachedCost) {
        result.route = descend(cells_, costs_, goal, movement_);
        std::ranges::reverse(result.route);
    }
    return result;
}

} // namespace parlor::maze
