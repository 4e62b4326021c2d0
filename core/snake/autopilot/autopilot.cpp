#include "core/snake/autopilot/autopilot.h"

#include "core/snake/autopilot/escape.h"
#include "core/snake/autopilot/repair.h"
#include "core/snake/autopilot/shortcuts.h"

#include <algorithm>
#include <climits>
#include <cstdlib>

namespace parlor::snake {
namespace {

/// Laps of its cycle without food, after which the autopilot gives up.
constexpr int mostLapsWaited = 24;
/// Until this many laps have passed, it takes no detour that shortens its cycle.
constexpr int patientLaps = 3;
/// A spare cell that can get no nearer to its rest wanders on one step in this many.
constexpr int wanderOdds = 8;
/// The work spent on a first route, in cells: a few milliseconds.
constexpr int tidyingBudget = 1500000;

/// How far a spare at `cell` is from where it is wanted. That is beside one of the other chessboard colour,
/// since only such a pair can be absorbed; failing that in a corner, where it is least in the way.
int distanceToRest(const Route& route, Size size, int cell) {
    const Point at = size.pointAt(cell);
    int nearest = INT_MAX;
    for (const int other : route.spares()) {
        const Point apart = size.pointAt(other) - at;
        const int distance = std::abs(apart.x) + std::abs(apart.y);
        if (distance % 2 == 1)
            nearest = std::min(nearest, distance);
    }
    if (nearest != INT_MAX)
        return nearest;
    return std::min(at.x, size.width - 1 - at.x) + std::min(at.y, size.height - 1 - at.y);
}

} // namespace

Autopilot::Autopilot(const Game& game) : map_(game.arena()) {
    decide(game);
}

void Autopilot::observe(const Game& game) {
    if (route_ && !game.isOver())
        route_->advance(map_.size().indexOf(game.body().back()));
    decide(game);
}

std::vector<Point> Autopilot::plan() const {
    std::vector<Point> cells;
    for (const int cell : route_ ? route_->cells() : escape_)
        cells.push_back(map_.size().pointAt(cell));
    return cells;
}

void Autopilot::decide(const Game& game) {
    if (game.isOver()) {
        route_.reset();
        escape_.clear();
        return;
    }
    const int food = map_.size().indexOf(*game.food());
    const bool isNewFood = game.length() != length_ || !route_;
    hungrySteps_ = game.length() != length_ ? 0 : hungrySteps_ + 1;
    length_ = game.length();
    if (!route_)
        takeOver(game, food);
    if (route_)
        tendRoute(food, isNewFood);

    // After the winning bite nothing matters, so that one needs no way back to the tail.
    const int head = map_.size().indexOf(game.head());
    if (game.length() + 1 == game.goal() && map_.touches(head, food)) {
        route_.reset();
        escape_ = {head, food};
        aim_ = Aim::Food;
    }
    const std::vector<int>& ahead = route_ ? route_->cells() : escape_;
    direction_ = ahead.size() > 1 ? *game.arena().directionBetween(game.head(), map_.size().pointAt(ahead[1]))
                                  : game.heading();
}

void Autopilot::takeOver(const Game& game, int food) {
    std::vector<int> body;
    for (const Point cell : game.body())
        body.push_back(map_.size().indexOf(cell));
    route_ = routeToTail(map_, body);
    if (!route_) {
        escape_ = findEscape(map_, body, food);
        aim_ = Aim::Escape;
        return;
    }
    // On an open board this ends with every cell on the route, or all but a corner, which has a twin in any
    // route. From there the board is sure to be filled.
    const auto isAtRest = [&](int spare) { return distanceToRest(*route_, map_.size(), spare) == 0; };
    for (int work = 0; work < tidyingBudget;) {
        absorbSpares(*route_, map_);
        const auto spares = static_cast<int>(route_->spares().size());
        work += map_.size().area() + spares * spares;
        if (std::ranges::all_of(route_->spares(), isAtRest))
            break;
        stirRoute(*route_, map_, {}, rng_);
        herdSpares(noCell);
    }
}

void Autopilot::tendRoute(int food, bool isNewFood) {
    Route& route = *route_;
    bool hasChanged = absorbSpares(route, map_);
    hasChanged = herdSpares(food) || hasChanged;
    if (route.isSpare(food))
        hasChanged = fetchSpareFood(food) || hasChanged;
    pinTwins();
    if (route.isSpare(food)) {
        stirRoute(route, map_, pinned_, rng_);
        aim_ = lapsWaited() < mostLapsWaited ? Aim::Wait : Aim::GiveUp;
        return;
    }
    aim_ = Aim::Food;
    if (isNewFood || hasChanged || tailOffersSwitch(route, map_, food))
        bringFoodForward(route, map_, food, pinned_, rng_);
}

/// Swapping moves a spare cell diagonally, so lone ones can be walked together and then absorbed.
bool Autopilot::herdSpares(int food) {
    Route& route = *route_;
    bool hasMoved = false;
    for (const int spare : std::vector(route.spares())) {
        const int distance = distanceToRest(route, map_.size(), spare);
        if (!route.isSpare(spare) || distance == 0)
            continue;
        for (const int twin : twinsOf(route, map_, spare)) {
            if (twin != food &&
                (distanceToRest(route, map_.size(), twin) < distance || rng_.below(wanderOdds) == 0)) {
                swapIn(route, spare, twin);
                absorbSpares(route, map_);
                hasMoved = true;
                break;
            }
        }
    }
    return hasMoved;
}

bool Autopilot::fetchSpareFood(int food) {
    const int cellsWorthLosing = lapsWaited() < patientLaps ? 0 : 1 << (lapsWaited() - patientLaps);
    auto detour = detourThrough(*route_, map_, food);
    if (!detour || route_->last() - detour->last() > cellsWorthLosing)
        return false;
    *route_ = std::move(*detour);
    return true;
}

/// A board with an odd number of cells always has a spare one. Keeping a twin for it is what lets the snake
/// eat there when no room is left to reorder anything.
void Autopilot::pinTwins() {
    const Route& route = *route_;
    std::erase_if(twins_, [&](const auto& pair) { return !route.isSpare(pair.first); });
    pinned_.clear();
    for (const int spare : route.spares()) {
        int& twin = twins_.try_emplace(spare, noCell).first->second;
        const int place = route.placeOf(twin);
        const bool isInSight = route.isSpare(twin) || (place > 0 && place < route.last());
        if (twin == noCell || isInSight) {
            const std::vector<int> offered = twinsOf(route, map_, spare);
            if (std::ranges::find(offered, twin) == offered.end())
                twin = offered.empty() ? noCell : offered.front();
        }
        if (twin != noCell)
            pinned_.push_back(twin);
    }
}

int Autopilot::lapsWaited() const {
    return std::min(hungrySteps_ / (length_ + route_->last()), mostLapsWaited);
}

Game playOut(Game game) {
    Autopilot autopilot(game);
    while (autopilot.aim() != Autopilot::Aim::GiveUp && game.play(autopilot.direction()))
        autopilot.observe(game);
    return game;
}

} // namespace parlor::snake
