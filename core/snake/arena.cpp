#include "core/snake/arena.h"

#include <algorithm>

namespace parlor::snake {

std::optional<Point> Arena::neighbour(Point cell, Direction direction) const {
    const Point next = cell + stepOf(direction);
    if (tiles.contains(next))
        return next;
    if (!wraps)
        return std::nullopt;
    return Point{(next.x + tiles.width()) % tiles.width(), (next.y + tiles.height()) % tiles.height()};
}

std::optional<Point> Arena::floorBeside(Point cell, Direction direction) const {
    const auto next = neighbour(cell, direction);
    return next && tiles[*next] == Tile::Floor ? next : std::nullopt;
}

std::optional<Direction> Arena::directionBetween(Point from, Point to) const {
    for (const Direction direction : directions) {
        if (neighbour(from, direction) == to)
            return direction;
    }
    return std::nullopt;
}

int Arena::count(Tile tile) const {
    return static_cast<int>(std::ranges::count(tiles, tile));
}

} // namespace parlor::snake
