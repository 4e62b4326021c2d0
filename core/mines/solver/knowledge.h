#pragma once

#include "core/mines/adjacency.h"

#include <cstdint>

namespace parlor::mines {

/// What a player can know: the open numbers, the total of mines, and what has been proved from them.
/// Solvers are given this and never a Minefield, so they cannot peek.
class Knowledge {
public:
    enum class Status : std::uint8_t {
        Unknown,
        Mine,
        /// Proved safe, with its number not yet seen.
        Safe,
        Open,
    };

    Knowledge(Size size, int mineCount);

    [[nodiscard]] Size size() const { return adjacency_->size(); }
    [[nodiscard]] int area() const { return static_cast<int>(cells_.size()); }
    [[nodiscard]] const Adjacency& adjacency() const { return *adjacency_; }
    [[nodiscard]] std::span<const int> around(int cell) const { return adjacency_->around(cell); }

    [[nodiscard]] Status status(int cell) const { return cells_[cell].status; }
    [[nodiscard]] bool isUnknown(int cell) const { return status(cell) == Status::Unknown; }
    [[nodiscard]] bool isOpen(int cell) const { return status(cell) == Status::Open; }
    /// Whether it is an open number with something left to tell.
    [[nodiscard]] bool isClue(int cell) const { return isOpen(cell) && unknownAround(cell) > 0; }
    [[nodiscard]] int number(int cell) const { return cells_[cell].number; }
    [[nodiscard]] int unknownAround(int cell) const { return cells_[cell].unknownAround; }
    [[nodiscard]] int minesAround(int cell) const { return cells_[cell].minesAround; }
    /// How many of the unknown cells around an open one are mines.
    [[nodiscard]] int missingAround(int cell) const { return number(cell) - minesAround(cell); }
    [[nodiscard]] int unknownCount() const { return unknownCount_; }
    /// How many of all the unknown cells are mines.
    [[nodiscard]] int minesLeft() const { return minesLeft_; }

    /// Any change is allowed, so a supposition can be made and taken back.
    void set(int cell, Status status);
    void open(int cell, int number);

private:
    struct Cell {
        Status status = Status::Unknown;
        std::int8_t number = 0;
        std::int8_t unknownAround = 0;
        std::int8_t minesAround = 0;
    };

    std::shared_ptr<const Adjacency> adjacency_;
    std::vector<Cell> cells_;
    int unknownCount_;
    int minesLeft_;
};

} // namespace parlor::mines
