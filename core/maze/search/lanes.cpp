#include "core/maze/search/lanes.h"

#include <algorithm>

namespace parlor::maze {

Lanes::Lanes(const Cells& cells, Axis axis)
    : pitch_(((axis == Axis::Rows ? cells.width() : cells.height()) / 64 + 1) * 64),
      goalWord_(bitOf(0, 0) / 64) {
    const int laneCount = axis == Axis::Rows ? cells.height() : cells.width();
    floor_.resize(bitOf(laneCount + 2, 0) / 64);
    forwardStops_.resize(floor_.size(), ~std::uint64_t{0});
    backwardStops_ = forwardStops_;
    if (axis == Axis::Rows)
        packRows(cells);
    else
        packColumns(cells);
    for (int word = bitOf(0, 0) / 64; word < bitOf(laneCount, 0) / 64; ++word)
        findStops(word);
}

void Lanes::packRows(const Cells& cells) {
    // Multiplying eight bytes, each 0 or 1, by this gathers them in the top byte.
    constexpr std::uint64_t gather = 0x0102040810204080;
    auto* const bytes = reinterpret_cast<unsigned char*>(floor_.data());
    std::vector<std::uint8_t> isOpen(pitch_);
    for (int y = 0; y < cells.height(); ++y) {
        const Cell* row = &cells[Point{0, y}];
        std::transform(row, row + cells.width(), isOpen.begin(),
                       [](Cell cell) { return cell == Cell::Floor; });
        unsigned char* const lane = bytes + bitOf(y, 0) / 8;
        for (int x = 0, width = cells.width(); x < width; x += 8) {
            std::uint64_t eight = 0;
            std::memcpy(&eight, &isOpen[x], sizeof eight);
            lane[x / 8] = static_cast<unsigned char>(eight * gather >> 56);
        }
    }
}

void Lanes::packColumns(const Cells& cells) {
    auto* const bytes = reinterpret_cast<unsigned char*>(floor_.data());
    std::vector<std::uint8_t> band(cells.width());
    for (int top = 0; top < cells.height(); top += 8) {
        std::ranges::fill(band, 0);
        for (int y = top; y < std::min(top + 8, cells.height()); ++y) {
            const auto bit = static_cast<std::uint8_t>(1 << (y - top));
            std::transform(band.begin(), band.end(), &cells[Point{0, y}], band.begin(),
                           [bit](std::uint8_t bits, Cell cell) {
                               return static_cast<std::uint8_t>(bits | (cell == Cell::Floor ? bit : 0));
                           });
        }
        for (int x = 0; x < cells.width(); ++x)
            bytes[bitOf(x, top) / 8] = band[x];
    }
}

void Lanes::findStops(int word) {
    std::uint64_t forward = ~floor_[word];
    std::uint64_t backward = forward;
    for (const int side : {word - pitch_ / 64, word + pitch_ / 64}) {
        forward |= floor_[side] & ~(floor_[side] << 1 | floor_[side - 1] >> 63);
        backward |= floor_[side] & ~(floor_[side] >> 1 | floor_[side + 1] << 63);
    }
    forwardStops_[word] = forward;
    backwardStops_[word] = backward;
}

void Lanes::setGoal(int bit) {
    findStops(goalWord_);
    goalWord_ = bit / 64;
    forwardStops_[goalWord_] |= std::uint64_t{1} << bit % 64;
    backwardStops_[goalWord_] |= std::uint64_t{1} << bit % 64;
}

} // namespace parlor::maze
