#pragma once

#include "core/snake/arena.h"

#include <vector>

namespace parlor::snake {

/// Cells are numbered row by row; this stands for a wall, poison or the outside.
inline constexpr int noCell = -1;

/// Which floor cells touch, as a table, since the autopilot asks millions of times a game.
class FloorMap {
public:
    /// In the order of `directions`.
    using Exits = std::array<int, 4>;

    explicit FloorMap(const Arena& arena) : size_(arena.size()), exits_(size_.area()) {
        for (int cell = 0; cell < size_.area(); ++cell) {
            if (arena.tiles[cell] == Tile::Floor)
                floor_.push_back(cell);
            for (std::size_t way = 0; way < directions.size(); ++way) {
                const auto next = arena.floorBeside(size_.pointAt(cell), directions[way]);
                exits_[cell][way] = next ? size_.indexOf(*next) : noCell;
            }
        }
    }

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] const std::vector<int>& floor() const { return floor_; }
    [[nodiscard]] const Exits& exits(int cell) const { return exits_[cell]; }
    [[nodiscard]] bool touches(int cell, int other) const {
        const Exits& around = exits_[cell];
        return around[0] == other || around[1] == other || around[2] == other || around[3] == other;
    }

    /// The two pairs of cells that lie alongside the step from `from` to `to`, one pair on each side.
    [[nodiscard]] std::array<std::array<int, 2>, 2> alongside(int from, int to) const {
        const bool isVertical = exits_[from][0] == to || exits_[from][2] == to;
        const std::size_t side = isVertical ? 1 : 0;
        return {{{exits_[from][side], exits_[to][side]}, {exits_[from][side + 2], exits_[to][side + 2]}}};
    }

private:
    Size size_;
    std::vector<Exits> exits_;
    std::vector<int> floor_;
};

} // namespace parlor::snake
