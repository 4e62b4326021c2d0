#pragma once

#include "core/maze/maze.h"

#include <bit>
#include <cstring>
#include <vector>

namespace parlor::maze {

/// A maze's rows, or its columns, at a bit a cell, so that a straight jump looks at 56 cells at once.
/// Lanes follow one another in one run of bits, with wall between and around them.
class Lanes {
public:
    enum class Axis { Rows, Columns };

    Lanes(const Cells& cells, Axis axis);

    /// How far apart, in bits, neighbouring lanes are.
    [[nodiscard]] int pitch() const { return pitch_; }
    [[nodiscard]] int bitOf(int lane, int along) const { return (lane + 2) * pitch_ + along; }
    [[nodiscard]] bool isFloor(int bit) const { return (floor_[bit >> 6] >> (bit & 63) & 1) != 0; }

    /// The distance from `bit` to the next jump point, forwards (1) or back (-1); 0 if a wall comes first.
    template <int Way>
    [[nodiscard]] int jump(int bit) const {
        for (int passed = 0;; passed += bitsPerLook) {
            const int next = bit + Way * (passed + 1);
            const std::uint64_t stops = Way > 0 ? wordAt(forwardStops_, next >> 3) >> (next & 7)
                                                : wordAt(backwardStops_, (next >> 3) - 7) << (7 - (next & 7));
            if (stops != 0) {
                const int distance =
                    passed + 1 + (Way > 0 ? std::countr_zero(stops) : std::countl_zero(stops));
                return isFloor(bit + Way * distance) ? distance : 0;
            }
        }
    }

    /// Makes jumps stop at this bit, in place of the last one given.
    void setGoal(int bit);

private:
    static_assert(std::endian::native == std::endian::little, "Bits are read across the bytes of words");
    static constexpr int bitsPerLook = 56;

    static std::uint64_t wordAt(const std::vector<std::uint64_t>& bits, int byte) {
        std::uint64_t word = 0;
        std::memcpy(&word, reinterpret_cast<const unsigned char*>(bits.data()) + byte, sizeof word);
        return word;
    }

    void packRows(const Cells& cells);
    void packColumns(const Cells& cells);
    void findStops(int word);

    int pitch_;
    std::vector<std::uint64_t> floor_;
    /// Walls, and cells where a wall beside the lane has just ended, which is where a route may turn.
    std::vector<std::uint64_t> forwardStops_;
    std::vector<std::uint64_t> backwardStops_;
    int goalWord_;
};

} // namespace parlor::maze
