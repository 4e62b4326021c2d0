#pragma once

#include "core/maze/search/lanes.h"
#include "core/maze/search/search.h"
#include "core/maze/search/steps.h"

namespace parlor::maze {

/// Jump point search (Harabor and Grastien, 2011 and 2014): A* over only the cells where a wall's end lets
/// a shortest route turn. Of equal routes it follows the one that takes its diagonal steps first, or in four
/// directions its vertical steps. It needs nothing prepared but the maze as bits.
class JumpPointSearcher final : public Searcher {
public:
    JumpPointSearcher(const Cells& cells, Movement movement);

private:
    struct Node {
        Cost cost;
        Point cell;
        int parent;
        /// The straight step that it was reached by.
        std::int8_t arrivalX;
        std::int8_t arrivalY;
        bool isClosed;
    };

    struct Entry {
        Cost priority;
        int node;
    };

    SearchResult search(Point start, Point goal, const Watcher& watcher, const Progress& progress) override;
    void expandStart();
    template <int X, int Y>
    void expandArrival();
    template <int X, int Y>
    void jumpStraight(Point from, Cost cost);
    template <int X, int Y>
    void sweep();
    void reach(Point cell, Cost cost, Point arrival);
    void pushEntry(Entry entry);
    int takeBest();
    [[nodiscard]] bool isOpen(Point cell) const { return rows_.isFloor(rows_.bitOf(cell.y, cell.x)); }
    [[nodiscard]] Route routeTo(int node) const;

    Movement movement_;
    Lanes rows_;
    Lanes columns_;
    /// A place in `nodes_`, believed only if that node names the cell back: so it never needs clearing.
    Grid<int> nodeOfCell_;
    std::vector<Node> nodes_;
    std::vector<Entry> heap_;
    /// Nodes as promising as the one being expanded, which need no sorting.
    std::vector<int> level_;
    Point goal_;
    int current_ = 0;
    Cost currentPriority_ = 0;
};

} // namespace parlor::maze
