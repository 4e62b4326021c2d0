#include "core/mastermind/greedy.h"

#include "core/mastermind/code_table.h"

#include <algorithm>
#include <bitset>
#include <cmath>
#include <limits>

namespace parlor::mastermind {
namespace {

std::int64_t logarithmFromFactors(int number) {
    const auto ofPrime = [](int prime) { return std::llround(std::log2(prime) * logarithmScale); };
    std::int64_t sum = 0;
    for (int factor = 2; factor * factor <= number; ++factor) {
        for (; number % factor == 0; number /= factor)
            sum += ofPrime(factor);
    }
    return sum + ofPrime(number);
}

/// Lower is better.
std::int64_t penaltyOf(const Partition& partition, Measure measure) {
    std::int64_t penalty = 0;
    for (const int size : partition) {
        if (size == 0)
            continue;
        switch (measure) {
        case Measure::LargestPart: penalty = std::max<std::int64_t>(penalty, size); break;
        case Measure::PartCount: --penalty; break;
        case Measure::ExpectedSize: penalty += std::int64_t{size} * size; break;
        case Measure::Entropy: penalty += size * scaledLogarithm(size); break;
        }
    }
    return penalty;
}

} // namespace

std::int64_t scaledLogarithm(int number) {
    constexpr int tableSize = 4096;
    static const std::vector<std::int64_t> table = [] {
        std::vector<std::int64_t> logarithms(tableSize);
        for (int i = 1; i < tableSize; ++i)
            logarithms[i] = logarithmFromFactors(i);
        return logarithms;
    }();
    return number < tableSize ? table[number] : logarithmFromFactors(number);
}

std::vector<Code> bestByMeasure(const Position& position, std::span<const Code> guesses, Measure measure) {
    const CodeTable candidates(position.candidates);
    std::vector<Reply> scratch;
    std::vector<Code> best;
    std::int64_t lowest = std::numeric_limits<std::int64_t>::max();
    for (const Code& guess : guesses) {
        const std::int64_t penalty = penaltyOf(candidates.partitionBy(guess, scratch), measure);
        if (penalty < lowest)
            best.clear();
        lowest = std::min(lowest, penalty);
        if (penalty == lowest)
            best.push_back(guess);
    }
    std::ranges::stable_partition(best, [&](const Code& guess) { return position.isCandidate(guess); });
    return best;
}

Code greedyGuess(const Position& position, Measure measure) {
    if (const Code* perfect = perfectCandidate(position))
        return *perfect;
    return bestByMeasure(position, distinctGuesses(position), measure).front();
}

const Code* perfectCandidate(const Position& position) {
    if (position.candidates.size() > replyLimit)
        return nullptr;
    for (const Code& guess : position.candidates) {
        std::bitset<replyLimit> replies;
        for (const Code& secret : position.candidates)
            replies.set(replyOf(score(secret, guess), position.shape.pegs));
        if (replies.count() == position.candidates.size())
            return &guess;
    }
    return nullptr;
}

} // namespace parlor::mastermind
