#include "core/snake/autopilot/repair.h"

#include <algorithm>

namespace parlor::snake {
namespace {

constexpr std::size_t mostLinksPerExit = 12;
constexpr std::size_t mostDetoursTried = 6;

/// A way from a spare cell to the route, through other spare cells.
struct Link {
    int place = 0;
    /// From the route's end of the link.
    std::vector<int> cells;
};

/// The nearest links that leave `spare` by way of `exit`.
std::vector<Link> linksFrom(const Route& route, const FloorMap& map, int spare, int exit) {
    if (!route.isSpare(exit))
        return route.placeOf(exit) >= 0 ? std::vector<Link>{{route.placeOf(exit), {}}} : std::vector<Link>{};
    std::vector<Link> links;
    std::vector<int> cameFrom(map.size().area(), noCell);
    cameFrom[exit] = cameFrom[spare] = spare;
    std::vector<int> queue{exit};
    for (std::size_t next = 0; next < queue.size() && links.size() < mostLinksPerExit; ++next) {
        const int cell = queue[next];
        for (const int beside : map.exits(cell)) {
            if (route.placeOf(beside) >= 0) {
                links.push_back({route.placeOf(beside), {}});
                for (int back = cell; back != spare; back = cameFrom[back])
                    links.back().cells.push_back(back);
            } else if (route.isSpare(beside) && cameFrom[beside] == noCell) {
                cameFrom[beside] = cell;
                queue.push_back(beside);
            }
        }
    }
    return links;
}

struct Detour {
    int after = 0;
    int before = 0;
    std::vector<int> cells;

    [[nodiscard]] int cellsLost() const { return before - after - 1 - static_cast<int>(cells.size()); }
};

std::vector<Detour> findDetours(const Route& route, const FloorMap& map, int spare) {
    std::vector<Link> links;
    for (const int exit : map.exits(spare)) {
        const std::vector<Link> more = linksFrom(route, map, spare, exit);
        links.insert(links.end(), more.begin(), more.end());
    }
    std::vector<Detour> detours;
    for (const Link& in : links) {
        for (const Link& out : links) {
            if (in.place >= out.place || std::ranges::find_first_of(in.cells, out.cells) != in.cells.end())
                continue;
            Detour detour{in.place, out.place, in.cells};
            detour.cells.push_back(spare);
            detour.cells.insert(detour.cells.end(), out.cells.rbegin(), out.cells.rend());
            detours.push_back(std::move(detour));
        }
    }
    std::ranges::stable_sort(detours, {}, &Detour::cellsLost);
    return detours;
}

bool absorbPair(Route& route, const FloorMap& map, int spare) {
    for (const int partner : map.exits(spare)) {
        if (!route.isSpare(partner))
            continue;
        for (const auto& [from, to] : map.alongside(spare, partner)) {
            const int place = route.placeOf(from);
            if (place >= 0 && route.placeOf(to) == place + 1) {
                route.replace(place, place + 1, std::array{spare, partner});
                return true;
            }
        }
    }
    return false;
}

} // namespace

std::optional<Route> routeToTail(const FloorMap& map, std::span<const int> body) {
    // Searching from the tail leaves each cell pointing the way that the head has to go.
    std::vector<int> towardsTail(map.size().area(), noCell);
    for (const int cell : body.subspan(1))
        towardsTail[cell] = cell;
    std::vector<int> queue{body.back()};
    for (std::size_t next = 0; next < queue.size() && towardsTail[body.front()] == noCell; ++next) {
        for (const int beside : map.exits(queue[next])) {
            if (beside != noCell && towardsTail[beside] == noCell) {
                towardsTail[beside] = queue[next];
                queue.push_back(beside);
            }
        }
    }
    if (towardsTail[body.front()] == noCell)
        return std::nullopt;
    std::vector<int> cells{body.front()};
    while (cells.back() != body.back())
        cells.push_back(towardsTail[cells.back()]);
    return Route(map, std::move(cells), body);
}

bool absorbSpares(Route& route, const FloorMap& map) {
    const int lengthBefore = route.last();
    for (int length = -1; length != route.last();) {
        length = route.last();
        for (const int spare : std::vector(route.spares())) {
            if (route.isSpare(spare))
                absorbPair(route, map, spare);
        }
    }
    return route.last() > lengthBefore;
}

std::vector<int> twinsOf(const Route& route, const FloorMap& map, int spare) {
    std::vector<int> twins;
    for (const int beside : map.exits(spare)) {
        const int place = route.placeOf(beside);
        if (place >= 0 && place + 2 <= route.last() && map.touches(spare, route[place + 2]))
            twins.push_back(route[place + 1]);
    }
    return twins;
}

void swapIn(Route& route, int spare, int twin) {
    const int place = route.placeOf(twin);
    route.replace(place - 1, place + 1, std::array{spare});
}

std::optional<Route> detourThrough(const Route& route, const FloorMap& map, int spare) {
    std::vector<Detour> detours = findDetours(route, map, spare);
    detours.resize(std::min(detours.size(), mostDetoursTried));
    std::optional<Route> best;
    for (const Detour& detour : detours) {
        Route changed = route;
        changed.replace(detour.after, detour.before, detour.cells);
        absorbSpares(changed, map);
        if (!best || changed.last() > best->last())
            best = std::move(changed);
    }
    return best;
}

} // namespace parlor::snake
