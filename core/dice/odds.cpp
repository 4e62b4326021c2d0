#include "core/dice/odds.h"

#include "core/dice/calculator.h"

#include <cmath>

namespace parlor::dice {
namespace {

/// Explosions are followed far past `explodingTail`, so that the last totals shown are still exact.
constexpr double negligibleChance = 1e-32;

Distribution faceOdds(const Pool& pool) {
    Distribution odds{pool.faces.lowest, {}};
    for (std::int64_t face = pool.faces.lowest; face <= pool.faces.highest; ++face)
        odds.chances.push_back(pool.chanceOf({face, face}));
    odds.cutTails(vanishingChance, vanishingChance);
    return odds;
}

Distribution scoreOdds(const Distribution& values, const Pool& pool) {
    if (!pool.successes)
        return values;
    const double below = values.within({values.lowest, pool.successes->lowest - 1});
    const double above = values.within({pool.successes->highest + 1, values.highest()});
    Distribution odds{0, {below + above, values.within(*pool.successes)}};
    odds.cutTails(vanishingChance, vanishingChance);
    return odds;
}

/// A die's faces in two groups, each given that the die shows one of that group.
struct Burst {
    Distribution exploding;
    Distribution standing;
    double chance = 0;
};

Burst burstOf(const Pool& pool) {
    const Distribution faces = faceOdds(pool);
    Burst burst{faces, faces, pool.chanceOf(pool.explosion->faces)};
    for (std::int64_t i = 0; i < faces.size(); ++i) {
        const bool explodes = pool.explosion->faces.contains(faces.lowest + i);
        burst.exploding.chances[i] = explodes ? faces.chances[i] / burst.chance : 0;
        burst.standing.chances[i] = explodes ? 0 : faces.chances[i] / (1 - burst.chance);
    }
    burst.exploding.cutTails(vanishingChance, vanishingChance);
    burst.standing.cutTails(vanishingChance, vanishingChance);
    return burst;
}

/// One die with all its explosions: any number of exploding throws, then one that stands.
Distribution chainOdds(const Burst& burst, Calculator& calculator) {
    const double longestChain = std::log(negligibleChance) / std::log(burst.chance);
    const double outcomes = longestChain * static_cast<double>(burst.exploding.highest());
    // Priced as a whole first, so that a die which nearly always explodes is refused at once.
    constexpr double linkCost = 3;
    calculator.spend(linkCost * longestChain * outcomes, outcomes);
    Distribution odds;
    Distribution chain = burst.standing;
    double reached = 1;
    while (reached > negligibleChance) {
        odds.mixIn(chain, reached * (1 - burst.chance));
        chain = calculator.combine(Operator::Add, chain, burst.exploding);
        reached *= burst.chance;
    }
    return odds;
}

/// Extra dice that join a pool before it is sorted. However many exploded, exactly `count` did not, and
/// the reader has made sure that those rank below the others.
Distribution growingPoolOdds(const Pool& pool, Calculator& calculator) {
    const Burst burst = burstOf(pool);
    const Distribution explosionsOfOne =
        chainOdds({Distribution::certain(1), Distribution::certain(0), burst.chance}, calculator);
    Distribution explosions = calculator.repeat(explosionsOfOne, pool.count);
    explosions.cutTails(vanishingChance, negligibleChance);
    const auto keptStanding = [&](int extra) {
        return pool.keptRanks(pool.count + extra).within({0, pool.count - 1});
    };
    const auto keptExploded = [&](int extra) {
        const Span kept = pool.keptRanks(pool.count + extra);
        return Span{kept.lowest - pool.count, kept.highest - pool.count}.within({0, extra - 1});
    };
    const auto fewest = static_cast<int>(explosions.lowest);
    double price = 0;
    for (int extra = fewest; extra <= explosions.highest(); ++extra) {
        price += Calculator::priceOfRanks(burst.standing, pool.count, keptStanding(extra), pool) +
                 Calculator::priceOfRanks(burst.exploding, extra, keptExploded(extra), pool);
        calculator.checkRoomFor(price);
    }
    Distribution odds;
    for (int extra = fewest; extra <= explosions.highest(); ++extra) {
        const Distribution low = calculator.sumRanks(burst.standing, pool.count, keptStanding(extra), pool);
        const Distribution high = calculator.sumRanks(burst.exploding, extra, keptExploded(extra), pool);
        odds.mixIn(calculator.combine(Operator::Add, low, high), explosions.exactly(extra));
    }
    return odds;
}

Distribution poolOdds(const Pool& pool, Calculator& calculator) {
    if (pool.explosion && !pool.explosion->compounds) {
        if (!pool.selections.empty())
            return growingPoolOdds(pool, calculator);
        const Burst faces = burstOf(pool);
        const Burst scores{scoreOdds(faces.exploding, pool), scoreOdds(faces.standing, pool), faces.chance};
        return calculator.repeat(chainOdds(scores, calculator), pool.count);
    }
    const Distribution one = pool.explosion ? chainOdds(burstOf(pool), calculator) : faceOdds(pool);
    if (pool.selections.empty())
        return calculator.repeat(scoreOdds(one, pool), pool.count);
    return calculator.sumRanks(one, pool.count, pool.keptRanks(pool.count), pool);
}

} // namespace

Distribution exactOdds(const Expression& expression, const Progress& progress) {
    Calculator calculator(progress);
    std::vector<Distribution> stack;
    for (const Term& term : expression.terms()) {
        if (term.kind == Term::Kind::Number) {
            stack.push_back(Distribution::certain(term.number));
        } else if (term.kind == Term::Kind::Dice) {
            stack.push_back(poolOdds(term.pool, calculator));
        } else {
            const Distribution right = std::move(stack.back());
            stack.pop_back();
            stack.back() = calculator.combine(term.operation, stack.back(), right);
        }
    }
    Distribution odds = std::move(stack.back());
    odds.cutTails(expression.reach().openBelow ? explodingTail : smallestChance,
                  expression.reach().openAbove ? explodingTail : smallestChance);
    return odds;
}

} // namespace parlor::dice
