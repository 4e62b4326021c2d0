#include "core/dice/program/outcomes.h"

#include "core/base/message.h"
#include "core/text/numbers.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace parlor::dice {
namespace {

/// What looking up one outcome costs, in the calculator's steps.
constexpr double lookUpCost = 25;

double rangeOf(const Outcomes& outcomes) {
    return static_cast<double>(outcomes.back().value) - static_cast<double>(outcomes.front().value) + 1;
}

/// Whether the calculator's rows of chances suit sums of `count` draws.
bool isCompact(const Outcomes& outcomes, double count, double emptyShare) {
    constexpr double largestSum = 1e18;
    return rangeOf(outcomes) <= emptyShare * static_cast<double>(outcomes.size()) &&
           rangeOf(outcomes) * count < mostProgramOutcomes &&
           std::abs(static_cast<double>(outcomes.front().value)) * count < largestSum;
}

Distribution inARow(const Outcomes& outcomes) {
    Distribution row{outcomes.front().value, std::vector<double>(static_cast<std::size_t>(
                                                 outcomes.back().value - outcomes.front().value + 1))};
    for (const Chance& each : outcomes)
        row.chances[each.value - row.lowest] = each.chance;
    return row;
}

Outcomes listed(const Distribution& row) {
    Outcomes outcomes;
    for (std::int64_t i = 0; i < row.size(); ++i) {
        if (row.chances[i] > 0)
            outcomes.push_back({row.lowest + i, row.chances[i]});
    }
    return outcomes;
}

} // namespace

void Mixture::add(std::int64_t value, double chance) {
    constexpr std::size_t quickToShift = 256;
    const auto place = std::ranges::lower_bound(sorted_, value, {}, &Chance::value);
    if (place != sorted_.end() && place->value == value)
        place->chance += chance;
    else if (sorted_.size() < quickToShift)
        sorted_.insert(place, {value, chance});
    else
        pending_.push_back({value, chance});
    if (pending_.size() > sorted_.size())
        merge();
}

void Mixture::merge() {
    std::ranges::stable_sort(pending_, {}, &Chance::value);
    const auto known = std::ssize(sorted_);
    for (const Chance& each : pending_) {
        if (sorted_.back().value == each.value)
            sorted_.back().chance += each.chance;
        else
            sorted_.push_back(each);
    }
    pending_.clear();
    std::ranges::inplace_merge(sorted_, sorted_.begin() + known, {}, &Chance::value);
    if (sorted_.size() > mostProgramOutcomes)
        throw InputError(
            Message("A die may have %1 different outcomes at most.", formatGrouped(mostProgramOutcomes)));
}

Outcomes Mixture::finish() {
    if (!pending_.empty())
        merge();
    std::erase_if(sorted_, [](const Chance& each) { return each.chance == 0; });
    double sum = 0;
    for (const Chance& each : sorted_)
        sum += each.chance;
    for (Chance& each : sorted_)
        each.chance /= sum;
    return std::move(sorted_);
}

Outcomes combineOutcomes(Operator operation, const Outcomes& left, const Outcomes& right,
                         Calculator& calculator) {
    constexpr double emptyShare = 16;
    if (left.empty() || right.empty())
        return {};
    if ((operation == Operator::Add || operation == Operator::Subtract) && isCompact(left, 2, emptyShare) &&
        isCompact(right, 2, emptyShare))
        return listed(calculator.combine(operation, inARow(left), inARow(right)));
    calculator.checkRoomFor(lookUpCost * static_cast<double>(left.size()) *
                            static_cast<double>(right.size()));
    Mixture mixture;
    for (const Chance& a : left) {
        calculator.spend(lookUpCost * static_cast<double>(right.size()));
        for (const Chance& b : right)
            mixture.add(calculate(operation, a.value, b.value), a.chance * b.chance);
    }
    return mixture.finish();
}

Outcomes repeatOutcomes(const Outcomes& one, int count, Calculator& calculator) {
    constexpr double emptyShare = 16;
    if (one.empty())
        return {};
    if (isCompact(one, count, emptyShare))
        return listed(calculator.repeat(inARow(one), count));
    Outcomes sum{{0, 1}};
    for (int added = 0; added < count; ++added)
        sum = combineOutcomes(Operator::Add, sum, one, calculator);
    return sum;
}

Outcomes rankOutcomes(const Outcomes& one, const std::vector<int>& weights, Calculator& calculator) {
    if (one.empty())
        return {};
    const auto count = static_cast<int>(weights.size());
    SortedThrows throws(one, count, false);
    const double priceOfOne = lookUpCost * (count + 2);
    if (isCompact(one, std::accumulate(weights.begin(), weights.end(), 1.0), mostProgramOutcomes)) {
        const Distribution row = inARow(one);
        calculator.spend(lookUpCost * static_cast<double>(row.size() + count));
        if (Calculator::priceOfRanks(row, {weights}) < priceOfOne * throws.size())
            return listed(calculator.sumRanks(row, {weights}));
    }
    calculator.checkRoomFor(priceOfOne * throws.size());
    Mixture mixture;
    do {
        calculator.spend(priceOfOne);
        std::int64_t sum = 0;
        auto weight = weights.begin();
        for (const std::int64_t value : throws.values())
            sum = calculate(Operator::Add, sum, calculate(Operator::Multiply, value, *weight++));
        mixture.add(sum, throws.chance());
    } while (throws.next());
    return mixture.finish();
}

std::int64_t drawFrom(const Outcomes& outcomes, Rng& rng) {
    double left = rng.unit();
    for (const Chance& each : outcomes) {
        left -= each.chance;
        if (left < 0)
            return each.value;
    }
    return outcomes.back().value;
}

std::pair<double, double> meanAndDeviation(const Outcomes& outcomes) {
    double mean = 0;
    double variance = 0;
    for (const Chance& each : outcomes)
        mean += each.chance * static_cast<double>(each.value);
    for (const Chance& each : outcomes)
        variance += each.chance * std::pow(static_cast<double>(each.value) - mean, 2);
    return {mean, std::sqrt(variance)};
}

double SortedThrows::size() const {
    double ways = 1;
    for (std::size_t die = 1; die <= faces_.size(); ++die)
        ways = ways * static_cast<double>(one_->size() - 1 + die) / static_cast<double>(die);
    return ways;
}

std::vector<std::int64_t> SortedThrows::values() const {
    std::vector<std::int64_t> shown(faces_.size());
    std::ranges::transform(faces_, shown.begin(), [this](std::size_t face) { return faceAt(face).value; });
    return shown;
}

double SortedThrows::chance() const {
    // With thousands of dice the product would vanish on the way, so its exponent is kept apart.
    constexpr double nearlyVanished = 1e-100;
    double product = 1;
    int exponent = 0;
    double alike = 0;
    for (std::size_t die = 0; die < faces_.size(); ++die) {
        alike = die > 0 && faces_[die] == faces_[die - 1] ? alike + 1 : 1;
        product *= faceAt(faces_[die]).chance * static_cast<double>(die + 1) / alike;
        if (product < nearlyVanished || product > 1 / nearlyVanished) {
            int more = 0;
            product = std::frexp(product, &more);
            exponent += more;
        }
    }
    return exponent == 0 ? product : std::ldexp(product, exponent);
}

bool SortedThrows::next() {
    const auto highest = std::ranges::lower_bound(faces_, one_->size() - 1);
    const bool hasNext = highest != faces_.begin();
    const auto first = hasNext ? highest - 1 : highest;
    std::fill(first, faces_.end(), hasNext ? *first + 1 : 0);
    return hasNext;
}

} // namespace parlor::dice
