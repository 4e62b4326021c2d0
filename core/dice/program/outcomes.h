#pragma once

#include "core/base/rng.h"
#include "core/dice/calculator.h"

#include <cstdint>
#include <utility>
#include <vector>

namespace parlor::dice {

/// Programs give dice faces such as 1, 1000 and 1000000, so their odds list only what can come up.
struct Chance {
    std::int64_t value = 0;
    double chance = 0;
};

/// In rising order. Empty for a die with no faces.
using Outcomes = std::vector<Chance>;

inline constexpr std::size_t mostProgramOutcomes = 2'000'000;

/// Adds up chances that come in any order.
class Mixture {
public:
    /// Throws InputError past `mostProgramOutcomes`.
    void add(std::int64_t value, double chance);
    /// Scaled to add up to 1.
    Outcomes finish();
    [[nodiscard]] std::size_t size() const { return sorted_.size() + pending_.size(); }

private:
    void merge();

    Outcomes sorted_;
    Outcomes pending_;
};

Outcomes combineOutcomes(Operator operation, const Outcomes& left, const Outcomes& right,
                         Calculator& calculator);
/// The sum of `count` draws from `one`.
Outcomes repeatOutcomes(const Outcomes& one, int count, Calculator& calculator);
/// The same where each, from the lowest, counts as often as its weight says.
Outcomes rankOutcomes(const Outcomes& one, const std::vector<int>& weights, Calculator& calculator);

/// These two need at least one outcome.
std::int64_t drawFrom(const Outcomes& outcomes, Rng& rng);
std::pair<double, double> meanAndDeviation(const Outcomes& outcomes);

/// Steps through every way that like dice can fall, sorted, in AnyDice's order: 66, 65 … 11, or 11, 12 … 66.
class SortedThrows {
public:
    /// `one` is not empty, and outlasts this.
    SortedThrows(const Outcomes& one, int count, bool isHighestFirst)
        : one_(&one), faces_(count), isHighestFirst_(isHighestFirst) {}

    /// How many ways there are.
    [[nodiscard]] double size() const;
    [[nodiscard]] std::vector<std::int64_t> values() const;
    [[nodiscard]] double chance() const;
    /// After the last way, gives false and is at the first again.
    bool next();

private:
    [[nodiscard]] const Chance& faceAt(std::size_t rank) const {
        return (*one_)[isHighestFirst_ ? one_->size() - 1 - rank : rank];
    }

    const Outcomes* one_;
    /// By rank, rising.
    std::vector<std::size_t> faces_;
    bool isHighestFirst_;
};

} // namespace parlor::dice
