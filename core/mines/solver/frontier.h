#pragma once

#include "core/mines/solver/knowledge.h"

namespace parlor::mines {

/// The unknown cells that touch a number, gathered into groups and put in order along the open area's edge.
/// One Frontier can be built many times, and then allocates nothing.
class Frontier {
public:
    /// A short list that needs no allocation.
    struct Few {
        std::array<int, mostNeighbours> items{};
        int count = 0;

        void add(int item) { items[count++] = item; }
        [[nodiscard]] const int* begin() const { return items.data(); }
        [[nodiscard]] const int* end() const { return items.data() + count; }
        friend bool operator==(const Few&, const Few&) = default;
    };

    /// Cells that touch the very same clues, and so are equally likely to be mines.
    struct Group {
        Few cells;
        /// Places in `clues()`.
        Few clues;
    };

    struct Clue {
        int cell = 0;
        int mines = 0;
        int unknownCells = 0;
        /// Places in `groups()`.
        Few groups;
    };

    /// False if some number cannot be met.
    bool build(const Knowledge& knowledge);

    [[nodiscard]] const std::vector<Clue>& clues() const { return clues_; }
    [[nodiscard]] const std::vector<Group>& groups() const { return groups_; }
    /// The groups, so ordered that few clues are partly settled at any one time.
    [[nodiscard]] const std::vector<int>& order() const { return order_; }
    /// How many unknown cells touch no number.
    [[nodiscard]] int interiorCount() const { return interiorCount_; }
    [[nodiscard]] bool contains(int cell) const { return placeOfCell_[cell] >= 0; }

private:
    void gatherCells(const Knowledge& knowledge);
    void formGroups();
    void orderGroups();
    void place(int group);

    struct EdgeCell {
        int cell = 0;
        Few clues;
    };

    std::vector<Clue> clues_;
    std::vector<EdgeCell> cells_;
    std::vector<int> placeOfCell_;
    std::vector<Group> groups_;
    std::vector<int> order_;
    int interiorCount_ = 0;
    // While ordering:
    std::vector<int> groupsLeft_;
    std::vector<std::uint8_t> isPlaced_;
    std::vector<int> begunClues_;
};

} // namespace parlor::mines
