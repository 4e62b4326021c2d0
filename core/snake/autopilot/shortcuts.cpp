#include "core/snake/autopilot/shortcuts.h"

#include <algorithm>

namespace parlor::snake {
namespace {

constexpr int mostFreshTries = 4;
constexpr int cellsForFreshTries = 2500;
constexpr int stirsPerTry = 8;

/// Two steps that run side by side in opposite directions, each named by the place that it leaves.
struct Switch {
    int early = 0;
    int late = 0;
};

bool crosses(Switch first, Switch second) {
    return first.early < second.early && second.early < first.late && first.late < second.late;
}

/// The switches whose early step comes before `limit`, in order of that step.
std::vector<Switch> findSwitches(const Route& route, const FloorMap& map, int limit,
                                 std::span<const int> pinned) {
    std::vector<Switch> switches;
    switches.reserve(limit);
    for (int early = 0; early < limit; ++early) {
        for (const auto& [besideFrom, besideTo] : map.alongside(route[early], route[early + 1])) {
            const int late = route.placeOf(besideTo);
            if (late > early && route.placeOf(besideFrom) == late + 1)
                switches.push_back({early, late});
        }
    }
    for (const int cell : pinned) {
        const int place = route.placeOf(cell);
        const auto touches = [place](int step) { return step == place || step + 1 == place; };
        if (place >= 0)
            std::erase_if(switches, [&](Switch each) { return touches(each.early) || touches(each.late); });
    }
    return switches;
}

/// Two crossing switches part the route into three stretches, and put these in reverse order.
void throwSwitches(Route& route, Switch first, Switch second) {
    std::vector<int> reordered;
    reordered.reserve(second.late - first.early);
    const auto append = [&](int after, int through) {
        const auto cells = route.cells().begin();
        reordered.insert(reordered.end(), cells + after + 1, cells + through + 1);
    };
    append(first.late, second.late);
    append(second.early, first.late);
    append(first.early, second.early);
    route.replace(first.early, second.late + 1, reordered);
}

/// How many steps sooner the food comes, which lies in the second or the third stretch.
int stepsSaved(Switch first, Switch second, int foodPlace) {
    return first.late < foodPlace ? first.late - first.early
                                  : (second.early - first.early) - (second.late - first.late);
}

bool takeBestShortcut(Route& route, const FloorMap& map, int food, std::span<const int> pinned) {
    const int foodPlace = route.placeOf(food);
    const std::vector<Switch> switches = findSwitches(route, map, foodPlace, pinned);
    int mostSaved = 0;
    Switch bestFirst;
    Switch bestSecond;
    for (const Switch second : switches) {
        if (second.late < foodPlace)
            continue;
        for (const Switch first : switches) {
            if (first.early >= second.early)
                break;
            const int saved = crosses(first, second) ? stepsSaved(first, second, foodPlace) : 0;
            if (saved > mostSaved || (saved == mostSaved && second.late < bestSecond.late)) {
                mostSaved = saved;
                bestFirst = first;
                bestSecond = second;
            }
        }
    }
    if (mostSaved > 0)
        throwSwitches(route, bestFirst, bestSecond);
    return mostSaved > 0;
}

/// Returns whether there was any.
bool takeShortcuts(Route& route, const FloorMap& map, int food, std::span<const int> pinned) {
    const int placeBefore = route.placeOf(food);
    while (takeBestShortcut(route, map, food, pinned)) {
    }
    return route.placeOf(food) < placeBefore;
}

} // namespace

void bringFoodForward(Route& route, const FloorMap& map, int food, std::span<const int> pinned, Rng& rng) {
    if (!takeShortcuts(route, map, food, pinned))
        return;
    // The best pair of switches can lead to a route that only several at once would better. A few fresh
    // tries from stirred routes save one step in twenty; large boards get fewer, to stay quick.
    const int tries = std::min(mostFreshTries, cellsForFreshTries / map.size().area());
    for (int attempt = 0; attempt < tries; ++attempt) {
        Route other = route;
        for (int stir = 0; stir < stirsPerTry; ++stir)
            stirRoute(other, map, pinned, rng);
        takeShortcuts(other, map, food, pinned);
        if (other.placeOf(food) < route.placeOf(food))
            route = std::move(other);
    }
}

void stirRoute(Route& route, const FloorMap& map, std::span<const int> pinned, Rng& rng) {
    std::vector<Switch> switches = findSwitches(route, map, route.last(), pinned);
    if (switches.empty())
        return;
    const Switch first = rng.pick(switches);
    std::erase_if(switches, [&](Switch second) { return !crosses(first, second); });
    if (!switches.empty())
        throwSwitches(route, first, rng.pick(switches));
}

bool tailOffersSwitch(const Route& route, const FloorMap& map, int food) {
    const auto sides = map.alongside(route[route.last() - 1], route[route.last()]);
    return std::ranges::any_of(sides, [&](const auto& side) {
        const int early = route.placeOf(side[1]);
        return early >= 0 && early < route.placeOf(food) && route.placeOf(side[0]) == early + 1;
    });
}

} // namespace parlor::snake
