#include "core/dice/pool.h"

#include <algorithm>
#include <limits>

namespace parlor::dice {

Span Span::within(Span other) const {
    return {std::max(lowest, other.lowest), std::min(highest, other.highest)};
}

Span Pool::keptRanks(int size) const {
    Span ranks{0, size - 1};
    for (const Selection& selection : selections) {
        const std::int64_t chosen = std::min<std::int64_t>(selection.count, ranks.size());
        switch (selection.kind) {
        case Selection::Kind::KeepHighest: ranks.lowest = ranks.highest - chosen + 1; break;
        case Selection::Kind::KeepLowest: ranks.highest = ranks.lowest + chosen - 1; break;
        case Selection::Kind::DropHighest: ranks.highest -= chosen; break;
        case Selection::Kind::DropLowest: ranks.lowest += chosen; break;
        }
    }
    return ranks;
}

std::int64_t Pool::scoreOf(std::int64_t value) const {
    if (!successes)
        return value;
    return successes->contains(value) ? 1 : 0;
}

double Pool::chanceOf(Span wanted) const {
    const auto countIn = [&](Span span) { return static_cast<double>(span.within(faces).size()); };
    const double sides = countIn(faces);
    if (!reroll)
        return countIn(wanted) / sides;
    const double standing = countIn(wanted) - countIn(wanted.within(reroll->faces));
    if (reroll->once)
        return (standing * sides + countIn(reroll->faces) * countIn(wanted)) / (sides * sides);
    return standing / (sides - countIn(reroll->faces));
}

double Pool::meanThrows() const {
    constexpr double endless = std::numeric_limits<double>::infinity();
    double throws = count;
    if (reroll) {
        const double again =
            static_cast<double>(reroll->faces.within(faces).size()) / static_cast<double>(faces.size());
        if (again == 1 && !reroll->once)
            return endless;
        throws *= reroll->once ? 1 + again : 1 / (1 - again);
    }
    const double explodes = explosion ? chanceOf(explosion->faces) : 0;
    return explodes == 1 ? endless : throws / (1 - explodes);
}

} // namespace parlor::dice
