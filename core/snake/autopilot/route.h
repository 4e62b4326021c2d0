#pragma once

#include "core/snake/autopilot/floor_map.h"

#include <span>

namespace parlor::snake {

/// A path from the head through free cells to the tail. With the body it makes a cycle, and a snake that
/// follows a cycle cannot die. Free cells that it leaves out are called spare.
class Route {
public:
    /// `cells` runs from the head to the tail, and `body` includes both.
    Route(const FloorMap& map, std::vector<int> cells, std::span<const int> body);

    [[nodiscard]] const std::vector<int>& cells() const { return cells_; }
    [[nodiscard]] int operator[](int place) const { return cells_[place]; }
    /// The tail's place; the head's is 0.
    [[nodiscard]] int last() const { return static_cast<int>(cells_.size()) - 1; }
    /// Negative for a cell that is not on the route, and for `noCell`.
    [[nodiscard]] int placeOf(int cell) const { return cell == noCell ? inBody : places_[cell]; }
    [[nodiscard]] bool isSpare(int cell) const { return placeOf(cell) == spare; }
    [[nodiscard]] const std::vector<int>& spares() const { return spares_; }

    /// The head has taken one step along the route, and the tail is now at `tail`.
    void advance(int tail);
    /// Puts `between` in place of the cells strictly between two places. Cells left out become spare.
    void replace(int after, int before, std::span<const int> between);

private:
    static constexpr int spare = -1;
    static constexpr int inBody = -2;

    void renumber(int from, int to);

    std::vector<int> cells_;
    std::vector<int> places_;
    std::vector<int> spares_;
};

} // namespace parlor::snake
