#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace parlor::dice {

/// The values from `lowest` to `highest`, both included; empty if they are the wrong way round.
struct Span {
    std::int64_t lowest = 0;
    std::int64_t highest = 0;

    [[nodiscard]] bool contains(std::int64_t value) const { return value >= lowest && value <= highest; }
    [[nodiscard]] std::int64_t size() const { return highest < lowest ? 0 : highest - lowest + 1; }
    [[nodiscard]] Span within(Span other) const;

    friend bool operator==(const Span&, const Span&) = default;
};

struct Reroll {
    Span faces;
    /// Whether the second throw stands whatever it shows.
    bool once = false;

    friend bool operator==(const Reroll&, const Reroll&) = default;
};

struct Explosion {
    Span faces;
    /// Whether the extra throw adds to the same die, rather than joining the pool as a die of its own.
    bool compounds = false;

    friend bool operator==(const Explosion&, const Explosion&) = default;
};

struct Selection {
    enum class Kind { KeepHighest, KeepLowest, DropHighest, DropLowest };

    Kind kind = Kind::KeepHighest;
    int count = 1;

    friend bool operator==(const Selection&, const Selection&) = default;
};

inline constexpr Span fudgeFaces{-1, 1};

/// Like dice thrown together, with their modifiers in the order that they apply: `4d6r1!kh3>=5`.
struct Pool {
    int count = 1;
    Span faces{1, 6};
    std::optional<Reroll> reroll{};
    std::optional<Explosion> explosion{};
    std::vector<Selection> selections{};
    /// If given, a die scores 1 when it lies here and otherwise 0.
    std::optional<Span> successes{};

    /// The ranks that the selections leave of `size` dice, counted from 0 for the lowest.
    [[nodiscard]] Span keptRanks(int size) const;
    /// What a die that shows `value` adds to the total.
    [[nodiscard]] std::int64_t scoreOf(std::int64_t value) const;
    /// The chance that a die, after any reroll, shows one of `wanted`.
    [[nodiscard]] double chanceOf(Span wanted) const;
    /// How many throws a roll takes on average, rerolls and explosions included; infinite if it never ends.
    [[nodiscard]] double meanThrows() const;

    friend bool operator==(const Pool&, const Pool&) = default;
};

} // namespace parlor::dice
