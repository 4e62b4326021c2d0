#include "core/mines/solver/coin_tosses.h"

#include <algorithm>
#include <utility>

namespace parlor::mines {
namespace {

/// Cells whose mines can change places without any number noticing, provided the watchers are mines.
struct Shape {
    std::span<const Point> mines;
    std::span<const Point> safe;
    /// The cells that would show different numbers in the two layouts.
    std::span<const Point> watchers;
    /// More unknown watchers than this are too unlikely all to be mines.
    std::size_t mostUnknownWatchers = 0;
};

constexpr std::array<Point, 1> ownCell{{{0, 0}}};
constexpr std::array<Point, 1> cellToRight{{{1, 0}}};
constexpr std::array<Point, 1> cellBelow{{{0, 1}}};
constexpr std::array<Point, 2> fallingDiagonal{{{0, 0}, {1, 1}}};
constexpr std::array<Point, 2> risingDiagonal{{{1, 0}, {0, 1}}};
constexpr std::array<Point, 6> rowWatchers{{{-1, -1}, {-1, 0}, {-1, 1}, {2, -1}, {2, 0}, {2, 1}}};
constexpr std::array<Point, 6> columnWatchers{{{-1, -1}, {0, -1}, {1, -1}, {-1, 2}, {0, 2}, {1, 2}}};
constexpr std::array<Point, 4> squareWatchers{{{-1, -1}, {2, -1}, {-1, 2}, {2, 2}}};
constexpr std::array<Shape, 3> tossShapes{{{ownCell, cellToRight, rowWatchers, 2},
                                           {ownCell, cellBelow, columnWatchers, 2},
                                           {fallingDiagonal, risingDiagonal, squareWatchers, 1}}};

struct Toss {
    Frontier::Few mines;
    Frontier::Few safe;
    Frontier::Few watchers;
};

std::optional<Toss> fitShape(const Knowledge& knowledge, Point origin, const Shape& shape) {
    const Size size = knowledge.size();
    Toss toss;
    const auto gather = [&](std::span<const Point> offsets, Frontier::Few& cells) {
        for (const Point offset : offsets) {
            if (!size.contains(origin + offset) || !knowledge.isUnknown(size.indexOf(origin + offset)))
                return false;
            cells.add(size.indexOf(origin + offset));
        }
        return true;
    };
    if (!gather(shape.mines, toss.mines) || !gather(shape.safe, toss.safe))
        return std::nullopt;
    for (const Point offset : shape.watchers) {
        if (!size.contains(origin + offset))
            continue;
        const int watcher = size.indexOf(origin + offset);
        if (knowledge.isUnknown(watcher))
            toss.watchers.add(watcher);
        else if (knowledge.status(watcher) != Knowledge::Status::Mine)
            return std::nullopt;
    }
    return std::cmp_less_equal(toss.watchers.count, shape.mostUnknownWatchers) ? std::optional(toss)
                                                                               : std::nullopt;
}

BigCount countOneSide(Knowledge& knowledge, const Toss& toss, LayoutCounter& counter) {
    const auto suppose = [&](Knowledge::Status mined, Knowledge::Status clear) {
        for (const int cell : toss.mines)
            knowledge.set(cell, mined);
        for (const int cell : toss.watchers)
            knowledge.set(cell, mined);
        for (const int cell : toss.safe)
            knowledge.set(cell, clear);
    };
    suppose(Knowledge::Status::Mine, Knowledge::Status::Safe);
    counter.count(knowledge);
    suppose(Knowledge::Status::Unknown, Knowledge::Status::Unknown);
    return counter.layouts();
}

} // namespace

CoinTosses findCoinTosses(Knowledge& knowledge, const std::vector<double>& chances, BigCount layouts,
                          LayoutCounter& counter) {
    constexpr double rounding = 1e-9;
    CoinTosses tosses{std::vector<double>(knowledge.area()), std::nullopt};
    std::vector<double> watcherRisk(knowledge.area());
    for (int origin = 0; origin < knowledge.area(); ++origin) {
        if (!knowledge.isUnknown(origin))
            continue;
        for (const Shape& shape : tossShapes) {
            const auto toss = fitShape(knowledge, knowledge.size().pointAt(origin), shape);
            const double share = toss ? countOneSide(knowledge, *toss, counter) / layouts : 0;
            if (share == 0)
                continue;
            for (const Frontier::Few& side : {toss->mines, toss->safe}) {
                for (const int cell : side) {
                    tosses.sunkRisk[cell] = std::max(tosses.sunkRisk[cell], share);
                    if (share > chances[cell] - rounding && !tosses.freeGuess)
                        tosses.freeGuess = cell;
                }
            }
            // A watcher is a mine in both layouts of the pair, of which one could have been won.
            for (const int cell : toss->watchers)
                watcherRisk[cell] += share;
        }
    }
    for (int cell = 0; cell < knowledge.area(); ++cell)
        tosses.sunkRisk[cell] = std::min(tosses.sunkRisk[cell] + watcherRisk[cell], chances[cell]);
    return tosses;
}

} // namespace parlor::mines
