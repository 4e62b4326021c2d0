#pragma once

#include <bit>
#include <cstdint>

namespace parlor::sudoku {

inline constexpr int side = 9;
inline constexpr int boxSide = 3;
inline constexpr int cellCount = side * side;

/// Walks through the members of either kind of set, lowest first.
template <typename Set>
struct SetIterator {
    Set rest;

    constexpr int operator*() const { return rest.first(); }
    constexpr void operator++() { rest = rest.withoutFirst(); }
    friend constexpr bool operator==(const SetIterator&, const SetIterator&) = default;
};

/// Some of the digits 1 to 9, or of the rows or columns 0 to 8.
class SmallSet {
public:
    constexpr SmallSet() = default;
    static constexpr SmallSet of(int member) { return SmallSet(1U << member); }
    static constexpr SmallSet allDigits() { return SmallSet(((1U << side) - 1) << 1); }

    [[nodiscard]] constexpr bool contains(int member) const { return (bits_ >> member & 1) != 0; }
    [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
    [[nodiscard]] constexpr int size() const { return std::popcount(bits_); }
    [[nodiscard]] constexpr int first() const { return std::countr_zero(bits_); }
    [[nodiscard]] constexpr SmallSet withoutFirst() const { return SmallSet(bits_ & (bits_ - 1U)); }
    [[nodiscard]] constexpr SmallSet without(int member) const { return *this - of(member); }
    constexpr void insert(int member) { *this |= of(member); }
    constexpr void erase(int member) { *this = without(member); }
    constexpr void toggle(int member) { *this = SmallSet(bits_ ^ (1U << member)); }

    friend constexpr SmallSet operator&(SmallSet a, SmallSet b) { return SmallSet(a.bits_ & b.bits_); }
    friend constexpr SmallSet operator|(SmallSet a, SmallSet b) { return SmallSet(a.bits_ | b.bits_); }
    friend constexpr SmallSet operator-(SmallSet a, SmallSet b) { return SmallSet(a.bits_ & ~b.bits_); }
    constexpr void operator|=(SmallSet other) { bits_ |= other.bits_; }
    friend constexpr bool operator==(SmallSet, SmallSet) = default;

    [[nodiscard]] constexpr SetIterator<SmallSet> begin() const { return {*this}; }
    [[nodiscard]] static constexpr SetIterator<SmallSet> end() { return {}; }

private:
    explicit constexpr SmallSet(unsigned bits) : bits_(static_cast<std::uint16_t>(bits)) {}

    std::uint16_t bits_ = 0;
};

using DigitSet = SmallSet;

/// Some of the cells 0 to 80.
class CellSet {
public:
    constexpr CellSet() = default;
    static constexpr CellSet of(int cell) {
        const std::uint64_t bit = std::uint64_t{1} << (cell % wordBits);
        return cell < wordBits ? CellSet(bit, 0) : CellSet(0, bit);
    }
    static constexpr CellSet all() { return {~std::uint64_t{0}, (1U << (cellCount - wordBits)) - 1}; }

    [[nodiscard]] constexpr bool contains(int cell) const { return !(*this & of(cell)).empty(); }
    [[nodiscard]] constexpr bool empty() const { return (low_ | high_) == 0; }
    [[nodiscard]] constexpr bool hasOne() const { return !empty() && withoutFirst().empty(); }
    [[nodiscard]] constexpr bool hasTwo() const { return withoutFirst().hasOne(); }
    [[nodiscard]] constexpr bool liesWithin(CellSet other) const { return (*this - other).empty(); }
    [[nodiscard]] constexpr int size() const { return std::popcount(low_) + std::popcount(high_); }
    [[nodiscard]] constexpr int first() const {
        return low_ != 0 ? std::countr_zero(low_) : wordBits + std::countr_zero(high_);
    }
    [[nodiscard]] constexpr CellSet withoutFirst() const {
        return low_ != 0 ? CellSet(low_ & (low_ - 1), high_) : CellSet(0, high_ & (high_ - 1));
    }
    [[nodiscard]] constexpr CellSet without(int cell) const { return *this - of(cell); }
    constexpr void insert(int cell) { *this |= of(cell); }
    constexpr void erase(int cell) { *this = without(cell); }

    friend constexpr CellSet operator&(CellSet a, CellSet b) { return {a.low_ & b.low_, a.high_ & b.high_}; }
    friend constexpr CellSet operator|(CellSet a, CellSet b) { return {a.low_ | b.low_, a.high_ | b.high_}; }
    friend constexpr CellSet operator-(CellSet a, CellSet b) {
        return {a.low_ & ~b.low_, a.high_ & ~b.high_};
    }
    constexpr void operator|=(CellSet other) { *this = *this | other; }
    friend constexpr bool operator==(CellSet, CellSet) = default;

    [[nodiscard]] constexpr SetIterator<CellSet> begin() const { return {*this}; }
    [[nodiscard]] static constexpr SetIterator<CellSet> end() { return {}; }

private:
    static constexpr int wordBits = 64;
    constexpr CellSet(std::uint64_t low, std::uint64_t high) : low_(low), high_(high) {}

    std::uint64_t low_ = 0;
    std::uint64_t high_ = 0;
};

/// Calls `visit` with each subset of `size` members until it returns true, and says whether it did.
template <typename Set, typename Visit>
bool anySubset(Set from, int size, const Visit& visit, Set chosen = {}) {
    if (size == 0)
        return visit(chosen);
    for (; !from.empty(); from = from.withoutFirst()) {
        if (anySubset(from.withoutFirst(), size - 1, visit, chosen | Set::of(from.first())))
            return true;
    }
    return false;
}

} // namespace parlor::sudoku
