#include "core/dice/roller.h"

#include <algorithm>

namespace parlor::dice {
namespace {

/// Throws one die until it stands, noting every throw.
int throwDie(const Pool& pool, std::vector<Die>& dice, Rng& rng) {
    bool mayReroll = pool.reroll.has_value();
    while (true) {
        const int face =
            rng.between(static_cast<int>(pool.faces.lowest), static_cast<int>(pool.faces.highest));
        const bool again = mayReroll && pool.reroll->faces.contains(face);
        dice.push_back({face, again ? Die::Fate::Rerolled : Die::Fate::Counted});
        if (!again)
            return face;
        mayReroll = !pool.reroll->once;
    }
}

Die::Fate fateOfKept(const Pool& pool, std::int64_t value) {
    if (!pool.successes)
        return Die::Fate::Counted;
    return pool.successes->contains(value) ? Die::Fate::Success : Die::Fate::Miss;
}

} // namespace

std::int64_t rollCount(const Tally& tally) {
    std::int64_t count = 0;
    for (const auto& [total, times] : tally)
        count += times;
    return count;
}

double meanOf(const Tally& tally) {
    double sum = 0;
    for (const auto& [total, times] : tally)
        sum += static_cast<double>(total) * static_cast<double>(times);
    return sum / static_cast<double>(rollCount(tally));
}

void addTo(Tally& tally, const Tally& more) {
    for (const auto& [total, times] : more)
        tally[total] += times;
}

Roller::Roller(Expression expression) : expression_(std::move(expression)) {
    roll_.pools.resize(std::ranges::count(expression_.terms(), Term::Kind::Dice, &Term::kind));
}

const Roll& Roller::roll(Rng& rng) {
    stack_.clear();
    auto dice = roll_.pools.begin();
    for (const Term& term : expression_.terms()) {
        if (term.kind == Term::Kind::Number) {
            stack_.push_back(term.number);
        } else if (term.kind == Term::Kind::Dice) {
            stack_.push_back(rollPool(term.pool, *dice++, rng));
        } else {
            const std::int64_t right = stack_.back();
            stack_.pop_back();
            stack_.back() = calculate(term.operation, stack_.back(), right);
        }
    }
    roll_.total = stack_.back();
    return roll_;
}

Tally Roller::rollMany(std::int64_t count, Rng& rng, const Progress& progress) {
    Tally tally;
    for (std::int64_t done = 0; done < count && !progress.cancelled(); ++done)
        ++tally[roll(rng).total];
    return tally;
}

void Roller::throwMembers(const Pool& pool, std::vector<Die>& dice, Rng& rng) {
    dice.clear();
    members_.clear();
    for (int die = 0; die < pool.count; ++die) {
        bool exploded = false;
        do {
            if (!exploded || !pool.explosion->compounds)
                members_.push_back({0, dice.size(), 0});
            const int face = throwDie(pool, dice, rng);
            exploded = pool.explosion && pool.explosion->faces.contains(face);
            dice.back().exploded = exploded;
            members_.back().value += face;
            members_.back().end = dice.size();
        } while (exploded);
    }
}

std::int64_t Roller::rollPool(const Pool& pool, std::vector<Die>& dice, Rng& rng) {
    throwMembers(pool, dice, rng);
    if (!pool.selections.empty())
        std::ranges::sort(members_, {},
                          [](const Member& member) { return std::pair(member.value, member.first); });
    const Span kept = pool.keptRanks(static_cast<int>(members_.size()));
    std::int64_t total = 0;
    std::int64_t rank = 0;
    for (const Member& member : members_) {
        const bool isKept = kept.contains(rank++);
        total += isKept ? pool.scoreOf(member.value) : 0;
        for (std::size_t die = member.first; die < member.end; ++die) {
            if (dice[die].fate != Die::Fate::Rerolled)
                dice[die].fate = isKept ? fateOfKept(pool, member.value) : Die::Fate::Dropped;
        }
    }
    return total;
}

Message nicknameOf(const Expression& expression, std::int64_t total) {
    constexpr int snakeEyes = 2;
    constexpr int boxCars = 12;
    if (expression.isTwoDice() && total == snakeEyes)
        return Message("Snake-Eyes");
    if (expression.isTwoDice() && total == boxCars)
        return Message("Box-Cars");
    return {};
}

} // namespace parlor::dice
