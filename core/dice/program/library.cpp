#include "core/dice/program/library.h"

#include <algorithm>
#include <cstdint>
#include <functional>

namespace parlor::dice {
namespace {

using CallArguments = std::span<const Value>;

/// Dice are counted one by one, rather than in every way that they can fall.
Value countMatches(Arithmetic& arithmetic, Numbers wanted, const Value& among) {
    constexpr double searchCost = 30;
    std::ranges::sort(wanted);
    const auto matchesOf = [&](std::int64_t value) {
        return std::ssize(std::ranges::equal_range(wanted, value));
    };
    if (const Handful* dice = diceIn(among)) {
        arithmetic.calculator.spend(searchCost * static_cast<double>(wanted.size() + dice->one->size()));
        Mixture one;
        for (const Chance& face : *dice->one)
            one.add(matchesOf(face.value), face.chance);
        return arithmetic.makeDie(repeatOutcomes(one.finish(), dice->count, arithmetic.calculator));
    }
    const Numbers* several = numbersIn(among);
    const auto entries =
        several != nullptr ? std::span(*several) : std::span(&std::get<std::int64_t>(among), 1);
    arithmetic.calculator.spend(searchCost * static_cast<double>(wanted.size() + entries.size()));
    std::int64_t matches = 0;
    for (const std::int64_t entry : entries)
        matches += matchesOf(entry);
    return matches;
}

Value explodeDie(Arithmetic& arithmetic, CallArguments arguments) {
    const auto faces = arithmetic.totalOf(arguments[0]);
    Outcomes odds = *faces;
    for (std::int64_t depth = 0; depth < arithmetic.explodeDepth && !odds.empty(); ++depth) {
        constexpr double mixingCost = 50;
        arithmetic.calculator.spend(mixingCost * static_cast<double>(odds.size() + faces->size()));
        Mixture deeper;
        for (const Chance& face : std::span(*faces).first(faces->size() - 1))
            deeper.add(face.value, face.chance);
        for (const Chance& rest : odds)
            deeper.add(calculate(Operator::Add, faces->back().value, rest.value),
                       faces->back().chance * rest.chance);
        odds = deeper.finish();
    }
    return arithmetic.makeDie(std::move(odds));
}

/// `Halves` of the dice left out are the lowest: 0, 1 or 2.
template <int Halves>
Value keepRanks(Arithmetic& arithmetic, CallArguments arguments) {
    const Handful& dice = *diceIn(arguments[1]);
    const std::int64_t kept = std::clamp<std::int64_t>(numberOf(arguments[0]), 0, dice.count);
    const std::int64_t first = ((dice.count - kept) * Halves + 1) / 2;
    return arithmetic.sumRanks(dice, Ranking::keeping(dice.count, {first, first + kept - 1}).weights);
}

/// The same among several pools, once they have fallen.
template <typename Order>
Value keepAmongPools(Arithmetic& arithmetic, CallArguments arguments) {
    Numbers shown;
    for (const Value& pool : arguments.subspan(1))
        arithmetic.append(pool, shown);
    std::ranges::sort(shown, Order());
    shown.resize(std::clamp<std::int64_t>(numberOf(arguments[0]), 0, std::ssize(shown)));
    return numberOf(arithmetic.makeSequence(std::move(shown)));
}

template <Operator Choice>
Value chooseOne(Arithmetic& arithmetic, CallArguments arguments) {
    return arithmetic.apply(Choice, arguments[0], arguments[1]);
}

Value maximumOf(Arithmetic& /*arithmetic*/, CallArguments arguments) {
    const Handful& dice = *diceIn(arguments[0]);
    return dice.one->empty() ? 0 : calculate(Operator::Multiply, dice.one->back().value, dice.count);
}

template <bool Sorts>
Value reorder(Arithmetic& arithmetic, CallArguments arguments) {
    constexpr double sortingCost = 30;
    if (diceIn(arguments[0]) != nullptr)
        return arithmetic.makeDice(1, arithmetic.totalOf(arguments[0]));
    Numbers numbers;
    arithmetic.append(arguments[0], numbers);
    arithmetic.calculator.spend(sortingCost * static_cast<double>(numbers.size()));
    if (Sorts)
        std::ranges::sort(numbers);
    if (!Sorts || arithmetic.isHighestFirst)
        std::ranges::reverse(numbers);
    return arithmetic.makeSequence(std::move(numbers));
}

} // namespace

const BuiltIn* findBuiltIn(std::string_view name) {
    using Type = ParameterType;
    static const std::vector twoPools{Type::Number, Type::Sequence, Type::Sequence};
    static const std::vector threePools{Type::Number, Type::Sequence, Type::Sequence, Type::Sequence};
    static const std::vector<BuiltIn> library{
        {"absolute ?",
         {Type::Number},
         [](Arithmetic&, CallArguments arguments) -> Value { return std::abs(numberOf(arguments[0])); }},
        {"? contains ?",
         {Type::Any, Type::Number},
         [](Arithmetic& arithmetic, CallArguments arguments) {
             return arithmetic.apply(Operator::Greater,
                                     countMatches(arithmetic, {numberOf(arguments[1])}, arguments[0]), 0);
         }},
        {"count ? in ?",
         {Type::Sequence, Type::Any},
         [](Arithmetic& arithmetic, CallArguments arguments) {
             return countMatches(arithmetic, *numbersIn(arguments[0]), arguments[1]);
         }},
        {"explode ?", {Type::Dice}, explodeDie},
        {"lowest ? of ?", {Type::Number, Type::Dice}, keepRanks<0>},
        {"middle ? of ?", {Type::Number, Type::Dice}, keepRanks<1>},
        {"highest ? of ?", {Type::Number, Type::Dice}, keepRanks<2>},
        {"lowest ? of ? and ?", twoPools, keepAmongPools<std::less<>>},
        {"highest ? of ? and ?", twoPools, keepAmongPools<std::greater<>>},
        {"lowest ? of ? and ? and ?", threePools, keepAmongPools<std::less<>>},
        {"highest ? of ? and ? and ?", threePools, keepAmongPools<std::greater<>>},
        {"lowest of ? and ?", {Type::Any, Type::Any}, chooseOne<Operator::Least>},
        {"highest of ? and ?", {Type::Any, Type::Any}, chooseOne<Operator::Greatest>},
        {"maximum of ?", {Type::Dice}, maximumOf},
        {"reverse ?", {Type::Any}, reorder<false>},
        {"sort ?", {Type::Any}, reorder<true>}};
    const auto found = std::ranges::find(library, name, &BuiltIn::name);
    return found == library.end() ? nullptr : &*found;
}

} // namespace parlor::dice
