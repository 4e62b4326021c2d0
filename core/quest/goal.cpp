#include "core/quest/goal.h"

#include <algorithm>

namespace parlor::quest {

bool Requirement::isMetBy(const Facts& facts) const {
    const auto found = facts.find(fact);
    return found != facts.end() && found->second >= atLeast && found->second <= atMost;
}

bool Aim::isMetBy(const Facts& facts) const {
    return std::ranges::all_of(requirements, [&](const Requirement& each) { return each.isMetBy(facts); });
}

int Goal::starsFor(const GameEvent& happened) const {
    if (happened.name != event || !aim.isMetBy(happened.facts))
        return 0;
    return 1 + static_cast<int>(std::ranges::count_if(
                   bonuses, [&](const Aim& bonus) { return bonus.isMetBy(happened.facts); }));
}

} // namespace parlor::quest
