#include "core/maze/generator.h"

#include <algorithm>
#include <numeric>
#include <vector>

namespace parlor::maze {
namespace {

/// Carves a spanning tree of rooms. Rooms are the cells with two odd coordinates; a door lies between two.
class Carver {
public:
    Carver(Cells& cells, Rng& rng, const Progress& progress)
        : cells_(cells), rooms_{cells.width() / 2, cells.height() / 2}, rng_(rng), progress_(progress) {}

    /// Walks on while it can and backs up when it cannot: long, winding corridors.
    void backtrack() {
        std::vector<int> trail{openAnyRoom()};
        while (!trail.empty() && !progress_.cancelled()) {
            const Point room = rooms_.pointAt(trail.back());
            if (const auto step = pickStep(room, [&](Point way) { return !isCarved(room + way); })) {
                openDoor(room, *step);
                trail.push_back(rooms_.indexOf(room + *step));
            } else {
                trail.pop_back();
            }
        }
    }

    /// Grows outwards from one room, at a random place on its rim: many short dead ends.
    void growLikePrim() {
        std::vector<std::pair<Point, Point>> doors;
        const auto addDoors = [&](Point room) {
            for (const Point step : straightSteps) {
                if (rooms_.contains(room + step) && !isCarved(room + step))
                    doors.emplace_back(room, step);
            }
        };
        addDoors(rooms_.pointAt(openAnyRoom()));
        while (!doors.empty() && !progress_.cancelled()) {
            std::swap(doors[rng_.below(static_cast<int>(doors.size()))], doors.back());
            const auto [room, step] = doors.back();
            doors.pop_back();
            if (!isCarved(room + step)) {
                openDoor(room, step);
                addDoors(room + step);
            }
        }
    }

    /// Opens doors in random order, unless the two rooms are joined already.
    void joinLikeKruskal() {
        openAnyRoom();
        std::vector<int> leaders(rooms_.area());
        std::iota(leaders.begin(), leaders.end(), 0);
        const auto leaderOf = [&](Point room) {
            int index = rooms_.indexOf(room);
            while (leaders[index] != index)
                index = leaders[index] = leaders[leaders[index]];
            return index;
        };
        // Each room has a door to its right and one below.
        std::vector<int> doors(2 * leaders.size());
        std::iota(doors.begin(), doors.end(), 0);
        rng_.shuffle(doors);
        for (std::size_t i = 0; i < doors.size() && !progress_.cancelled(); ++i) {
            const Point room = rooms_.pointAt(doors[i] / 2);
            const Point step = doors[i] % 2 == 0 ? Point{1, 0} : Point{0, 1};
            if (!rooms_.contains(room + step))
                continue;
            const int first = leaderOf(room);
            const int second = leaderOf(room + step);
            if (first != second) {
                leaders[std::max(first, second)] = std::min(first, second);
                openDoor(room, step);
            }
        }
    }

    /// Random walks with their loops erased: every possible maze is equally likely.
    void wanderLikeWilson() {
        openAnyRoom();
        Grid<std::uint8_t> lastExit(rooms_);
        for (int index = 0; index < rooms_.area() && !progress_.cancelled(); ++index) {
            for (Point room = rooms_.pointAt(index); !isCarved(room) && !progress_.cancelled();) {
                lastExit[room] = static_cast<std::uint8_t>(rng_.below(straightSteps.size()));
                if (const Point next = room + straightSteps[lastExit[room]]; rooms_.contains(next))
                    room = next;
            }
            Point room = rooms_.pointAt(index);
            for (bool isJoined = isCarved(room) || progress_.cancelled(); !isJoined;) {
                const Point step = straightSteps[lastExit[room]];
                isJoined = isCarved(room + step);
                openDoor(room, step);
                room = room + step;
            }
        }
    }

    void openDeadEnds(int percent) {
        for (int index = 0; index < rooms_.area() && percent > 0; ++index) {
            const Point room = rooms_.pointAt(index);
            const auto isShut = [&](Point way) { return cells_[cellOf(room) + way] == Cell::Wall; };
            if (std::ranges::count_if(straightSteps, isShut) < 3 || rng_.below(100) >= percent)
                continue;
            if (const auto step = pickStep(room, isShut))
                openDoor(room, *step);
        }
    }

private:
    static Point cellOf(Point room) { return room * 2 + Point{1, 1}; }
    [[nodiscard]] bool isCarved(Point room) const { return cells_[cellOf(room)] == Cell::Floor; }

    int openAnyRoom() {
        const int index = rng_.below(rooms_.area());
        cells_[cellOf(rooms_.pointAt(index))] = Cell::Floor;
        return index;
    }

    void openDoor(Point room, Point step) {
        for (int reach = 0; reach <= 2; ++reach)
            cells_[cellOf(room) + step * reach] = Cell::Floor;
        progress_.report(static_cast<double>(++doorsOpened_) / rooms_.area());
    }

    /// A random one of the steps to another room that `isWanted` accepts.
    template <typename Test>
    std::optional<Point> pickStep(Point room, const Test& isWanted) {
        std::array<Point, straightSteps.size()> choices;
        int count = 0;
        for (const Point step : straightSteps) {
            if (rooms_.contains(room + step) && isWanted(step))
                choices[count++] = step;
        }
        return count == 0 ? std::nullopt : std::optional(choices[rng_.below(count)]);
    }

    Cells& cells_;
    Size rooms_;
    Rng& rng_;
    const Progress& progress_;
    int doorsOpened_ = 0;
};

} // namespace

Maze generate(const Recipe& recipe, Rng& rng, const Progress& progress) {
    const Size size{recipe.size.width | 1, recipe.size.height | 1};
    Maze maze{Cells(size, Cell::Wall), {1, 0}, {size.width - 2, size.height - 1}};
    Carver carver(maze.cells, rng, progress);
    switch (recipe.generator) {
    case Generator::Backtracker: carver.backtrack(); break;
    case Generator::Prim: carver.growLikePrim(); break;
    case Generator::Kruskal: carver.joinLikeKruskal(); break;
    case Generator::Wilson: carver.wanderLikeWilson(); break;
    }
    carver.openDeadEnds(recipe.loopPercent);
    maze.cells[maze.start] = maze.cells[maze.goal] = Cell::Floor;
    return maze;
}

} // namespace parlor::maze
