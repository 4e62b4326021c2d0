#include "core/maze/walk.h"

#include "core/maze/picture/stride.h"
#include "core/maze/search/steps.h"
#include "core/maze/ways.h"
#include "core/text/numbers.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace parlor::maze {

namespace {

/// The step that a key stands for.
std::optional<Point> stepFor(const Maze& maze, Point from, Point key) {
    if (!maze.tiling)
        return key;
    const std::vector<Way> ways = waysFrom(maze, from);
    std::vector<Spot> headings;
    headings.reserve(ways.size());
    for (const Way& way : ways)
        headings.push_back(spotOf(maze, way.to) - spotOf(maze, from));
    const std::optional<std::size_t> chosen = chooseHeading(headings, key);
    return chosen ? std::optional(ways[*chosen].step) : std::nullopt;
}

int decimalsOf(double length) {
    return length == std::floor(length) ? 0 : 2;
}

Message adviceToGo(const Message& way, double length) {
    // Rounded up, so that a fraction takes the plural.
    const auto moves = static_cast<std::int64_t>(std::ceil(length));
    return Message::plural(moves, "Go %1: that way the end is %2 move off.",
                           "Go %1: that way the end is %2 moves off.", way,
                           formatDecimal(length, decimalsOf(length)));
}

} // namespace

Message nameOfWay(Spot heading) {
    const double slight = 0.35 * lengthOf(heading);
    const bool isLeft = heading.x < 0;
    const bool isUp = heading.y < 0;
    if (std::abs(heading.x) < slight)
        return isUp ? Message::inContext("which way to go", "up")
                    : Message::inContext("which way to go", "down");
    if (std::abs(heading.y) < slight)
        return isLeft ? Message::inContext("which way to go", "left")
                      : Message::inContext("which way to go", "right");
    if (isUp)
        return isLeft ? Message::inContext("which way to go", "up and left")
                      : Message::inContext("which way to go", "up and right");
    return isLeft ? Message::inContext("which way to go", "down and left")
                  : Message::inContext("which way to go", "down and right");
}

bool Trail::play(Point way) {
    const std::optional<Point> next =
        cells.back() == maze->goal ? std::nullopt : cellAfter(*maze, cells.back(), way);
    if (next)
        cells.push_back(*next);
    return next.has_value();
}

bool Walk::step(Movement movement, Point way) {
    const Maze& maze = *start().maze;
    const std::optional<Point> move = stepFor(maze, position(), way);
    return move &&
           (maze.tiling || std::ranges::count(std::span(searchSteps).first(stepCount(movement)), way) > 0) &&
           play(*move);
}

bool Walk::run(Point way) {
    const Point origin = position();
    if (!step(Movement::FourWays, way))
        return false;
    for (bool goesOn = true; goesOn && position() != origin;) {
        std::vector<Way> ways = waysFrom(*start().maze, position());
        std::erase_if(ways, [this](const Way& each) { return each.to == trail()[trail().size() - 2]; });
        goesOn = ways.size() == 1 && play(ways.front().step);
    }
    return true;
}

bool Walk::approach(Movement movement, Point target) {
    const Maze& maze = *start().maze;
    const std::size_t before = cursor();
    const auto distanceFrom = [&](Point cell) { return lengthOf(spotOf(maze, cell) - spotOf(maze, target)); };
    for (bool hasMoved = true; hasMoved;) {
        if (maze.tiling) {
            const std::vector<Way> ways = waysFrom(maze, position());
            const auto best =
                std::ranges::min_element(ways, {}, [&](const Way& way) { return distanceFrom(way.to); });
            hasMoved = best != ways.end() && distanceFrom(best->to) < distanceFrom(position()) - 1e-6 &&
                       play(best->step);
        } else {
            const Point way{signOf(target.x - position().x), signOf(target.y - position().y)};
            hasMoved = step(movement, way) || step(movement, {way.x, 0}) || step(movement, {0, way.y});
        }
    }
    return cursor() != before;
}

bool Walk::stride(Point way, int width) {
    const std::size_t before = cursor();
    for (const Point pixel : strideFrom(*start().maze, position(), way, width))
        play(pixel - position());
    return cursor() != before;
}

Advice advise(Maze maze, Movement movement, Point position, const Progress& progress) {
    const auto spoken = [&](const Route& fromNextCell) {
        const double length = lengthOf(maze, fromNextCell) + 1;
        return formatDecimal(length, decimalsOf(length));
    };
    const auto routeFrom = [&](Point from) {
        return makeSearcher(maze, Algorithm::AStar, movement)->find(from, maze.goal, {}, progress).route;
    };
    const auto wayTo = [&](Point cell) { return nameOfWay(spotOf(maze, cell) - spotOf(maze, position)); };
    Route best = routeFrom(position);
    if (best.size() < 2)
        return {Message("No route leads from here to the end: walls close it off."), {}};
    std::vector<Message> reasons{adviceToGo(wayTo(best[1]), lengthOf(maze, best))};

    const auto isChoice = [&](Point cell) { return waysFrom(maze, cell).size() > 2; };
    best.erase(std::min(std::find_if(best.begin() + 1, best.end(), isChoice), best.end() - 1) + 1,
               best.end());
    const std::vector<Way> ways = waysFrom(maze, position);
    maze.cells[position] = Cell::Wall;
    for (const Way& way : ways) {
        if (way.to == best[1])
            continue;
        const Route other = routeFrom(way.to);
        reasons.push_back(other.empty()
                              ? Message("Going %1 leads only to dead ends.", wayTo(way.to))
                              : Message::inContext("%1 is a way to go; %2 is a number of moves",
                                                   "Going %1 takes %2.", wayTo(way.to), spoken(other)));
    }
    return {Message::sentences(reasons), std::move(best)};
}

Advice adviseOnPixels(const Maze& maze, Movement movement, Point position, int width,
                      const Progress& progress) {
    Route best =
        makeSearcher(maze, Algorithm::AStar, movement)->find(position, maze.goal, {}, progress).route;
    if (best.size() < 2)
        return {Message("No route leads from here to the end: walls close it off."), {}};
    const double length = std::round(lengthOf(best));
    const Point ahead = best[std::min<std::size_t>(best.size() - 1, 3 * width / 2)] - position;
    best.resize(std::min<std::size_t>(best.size(), 4 * width));
    return {adviceToGo(nameOfWay({1.0 * ahead.x, 1.0 * ahead.y}), length), std::move(best)};
}

} // namespace parlor::maze
