#pragma once

#include "core/maze/search/search.h"
#include "core/maze/search/steps.h"

#include <limits>

namespace parlor::maze {

inline constexpr Cost unreachedCost = std::numeric_limits<Cost>::max();

/// Spreads a move at a time. In eight directions the fewest moves are not always the shortest way, so a
/// cell that is later reached more cheaply is explored again (Moore's method).
class BreadthFirstSearcher final : public Searcher {
public:
    BreadthFirstSearcher(const Cells& cells, Movement movement) : cells_(cells), movement_(movement) {}

private:
    SearchResult search(Point start, Point goal, const Watcher& watcher, const Progress& progress) override;

    /// With steps of one length the first way to a cell is the best, and a byte a cell is enough.
    [[nodiscard]] SearchResult searchFourWays(Point start, Point goal, const Watcher& watcher,
                                              const Progress& progress) const;

    const Cells& cells_;
    Movement movement_;
    Grid<Cost> costs_;
};

/// The way from `from` down to the cell that costs nothing, given what each cell costs from there.
Route descend(const Cells& cells, const Grid<Cost>& costs, Point from, Movement movement);

} // namespace parlor::maze
