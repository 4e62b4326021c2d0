#pragma once

#include "core/dice/pool.h"

#include <string>
#include <string_view>

namespace parlor::dice {

inline constexpr std::size_t longestExpression = 500;
inline constexpr int deepestBrackets = 32;
inline constexpr int mostDice = 10'000;
inline constexpr int mostSides = 1'000'000;
/// For one roll on average, rerolls and explosions included.
inline constexpr int mostThrows = 100'000;
inline constexpr std::int64_t largestTotal = 1'000'000'000'000'000;

enum class Operator { Add, Subtract, Multiply, Divide };

/// Division rounds down, as tabletop rules do. `right` is not 0 for it.
std::int64_t calculate(Operator operation, std::int64_t left, std::int64_t right);

/// One step of an expression in postfix order: a value for the stack, or an operator on its top two.
struct Term {
    enum class Kind { Number, Dice, Operation };

    Kind kind = Kind::Number;
    std::int64_t number = 0;
    Pool pool{};
    /// The pool as it was written.
    std::string text{};
    Operator operation = Operator::Add;
};

/// Where totals can lie. An end that explosions leave open stands where no roll will ever reach.
struct Reach {
    double lowest = 0;
    double highest = 0;
    bool openBelow = false;
    bool openAbove = false;
};

/// Dice notation that is known to be valid, to end, and to stay within the limits above.
class Expression {
public:
    /// Throws InputError, whose column counts characters from 1 and points at the mistake.
    explicit Expression(std::string_view text);

    /// Without spaces and in one letter case, so that `3D6 + 2` and `3d6+2` are one expression.
    [[nodiscard]] const std::string& text() const { return text_; }
    [[nodiscard]] const std::vector<Term>& terms() const { return terms_; }
    [[nodiscard]] const Reach& reach() const { return reach_; }
    /// Whether it is plain 2d6.
    [[nodiscard]] bool isTwoDice() const;

private:
    std::string text_;
    std::vector<Term> terms_;
    Reach reach_;
};

} // namespace parlor::dice
