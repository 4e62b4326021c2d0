#include "core/mastermind/position.h"

#include "core/mastermind/code_table.h"

#include <algorithm>
#include <functional>

namespace parlor::mastermind {
namespace {

unsigned lowestBit(unsigned mask) {
    return mask & (0U - mask);
}

} // namespace

Position Position::after(const Shape& shape, std::span<const Turn> turns) {
    return {shape, {turns.begin(), turns.end()}, secretsFitting(shape, turns)};
}

std::vector<Position> Position::split(const Code& guess) const {
    std::array<std::vector<Code>, replyLimit> parts;
    for (const Code& code : candidates)
        parts[replyOf(score(code, guess), shape.pegs)].push_back(code);
    std::vector<Position> positions;
    for (int reply = 0; reply < winningReply(shape.pegs); ++reply) {
        if (parts[reply].empty())
            continue;
        positions.push_back({shape, turns, std::move(parts[reply])});
        positions.back().turns.push_back({guess, feedbackOf(reply, shape.pegs)});
    }
    return positions;
}

bool Position::isCandidate(const Code& code) const {
    return std::ranges::binary_search(candidates, code);
}

Symmetry Symmetry::of(const Position& position) {
    Symmetry symmetry{position.shape.digitMask(), position.shape.digitMask()};
    for (const Code& code : position.candidates)
        symmetry.ruledOut &= ~code.digitMask();
    for (const Turn& turn : position.turns)
        symmetry.untried &= ~turn.guess.digitMask();
    symmetry.untried &= ~symmetry.ruledOut;
    return symmetry;
}

bool Symmetry::isLowest(const Code& guess) const {
    unsigned unseen = untried;
    for (const int digit : guess.digits()) {
        const unsigned bit = 1U << digit;
        if ((bit & ruledOut) != 0 && bit != lowestBit(ruledOut))
            return false;
        if ((bit & unseen) != 0 && bit != lowestBit(unseen))
            return false;
        unseen &= ~bit;
    }
    return true;
}

std::vector<Code> distinctGuesses(const Position& position) {
    const Symmetry symmetry = Symmetry::of(position);
    std::vector<Code> guesses;
    // Every prefix of a lowest guess is lowest too, so they can be grown a peg at a time.
    const std::function<void(const Code&)> grow = [&](const Code& prefix) {
        for (int digit = position.shape.lowestDigit(); digit <= position.shape.highestDigit(); ++digit) {
            Code guess = prefix;
            guess.append(digit);
            if (!symmetry.isLowest(guess))
                continue;
            if (guess.length() == position.shape.pegs)
                guesses.push_back(guess);
            else
                grow(guess);
        }
    };
    grow({});
    return guesses;
}

std::vector<Code> distinctOpenings(const Shape& shape) {
    std::vector<Code> openings = distinctGuesses(Position::after(shape));
    std::erase_if(openings, [](const Code& guess) {
        std::array<int, mostColours> copies{};
        for (const int digit : guess.digits())
            ++copies[digit];
        const bool longestRunsFirst = std::is_sorted(copies.begin() + guess[0], copies.end(), std::greater());
        return !longestRunsFirst || !std::ranges::is_sorted(guess.digits());
    });
    return openings;
}

} // namespace parlor::mastermind
