#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace parlor::mastermind {

inline constexpr int fewestPegs = 1;
inline constexpr int mostPegs = 6;
inline constexpr int fewestColours = 2;
inline constexpr int mostColours = 10;

/// A row of pegs, each a digit. Codes of one length sort as their numbers do.
class Code {
public:
    [[nodiscard]] int length() const { return length_; }
    [[nodiscard]] std::span<const std::uint8_t> digits() const { return {digits_.data(), length_}; }
    int operator[](int peg) const { return digits_[peg]; }
    void append(int digit) { digits_[length_++] = static_cast<std::uint8_t>(digit); }
    /// A bit for each digit that occurs.
    [[nodiscard]] unsigned digitMask() const;

    friend auto operator<=>(const Code&, const Code&) = default;

private:
    std::array<std::uint8_t, mostPegs> digits_{};
    std::uint8_t length_ = 0;
};

/// What a secret may be. Ten colours are the digits 0 to 9; fewer count from 1.
struct Shape {
    int pegs = 4;
    int colours = mostColours;
    /// Whether the secret may use a digit twice. A guess always may.
    bool repeats = true;

    [[nodiscard]] int lowestDigit() const { return colours == mostColours ? 0 : 1; }
    [[nodiscard]] int highestDigit() const { return lowestDigit() + colours - 1; }
    [[nodiscard]] unsigned digitMask() const { return ((1U << colours) - 1) << lowestDigit(); }
    [[nodiscard]] int guessCount() const;
    /// The guess at `index` in rising order.
    [[nodiscard]] Code guessAt(int index) const;
    [[nodiscard]] bool allowsGuess(const Code& code) const;
    [[nodiscard]] bool allowsSecret(const Code& code) const;

    friend bool operator==(const Shape&, const Shape&) = default;
};

inline constexpr Shape classicShape{4, 6};

struct Feedback {
    /// Right digits in the right place.
    int black = 0;
    /// Right digits elsewhere.
    int white = 0;

    friend auto operator<=>(const Feedback&, const Feedback&) = default;
};

struct Turn {
    Code guess;
    Feedback feedback;

    friend bool operator==(const Turn&, const Turn&) = default;
};

/// A repeated digit earns one peg for each copy in the secret, no more. `guess` may be the shorter.
Feedback score(const Code& secret, const Code& guess);

/// The secrets that would have given every turn its feedback, in rising order; the first `limit` of them.
std::vector<Code> secretsFitting(const Shape& shape, std::span<const Turn> turns,
                                 std::size_t limit = SIZE_MAX);

std::string toText(const Code& code);
/// Reads one to six digits, with or without spaces or commas between them. Throws InputError.
Code parseCode(std::string_view text);
/// The same, and it must have the shape's length and digits.
Code parseGuess(std::string_view text, const Shape& shape);

} // namespace parlor::mastermind
