#pragma once

#include "core/sudoku/board.h"

#include <compare>

namespace parlor::sudoku {

inline constexpr int candidateCount = cellCount * side;

/// A digit in a cell, as a possibility.
struct Candidate {
    int cell = 0;
    int digit = 0;

    [[nodiscard]] constexpr int index() const { return cell * side + digit - 1; }
    static constexpr Candidate at(int index) { return {index / side, index % side + 1}; }
    friend constexpr auto operator<=>(const Candidate&, const Candidate&) = default;
};

/// A board with the candidates of its empty cells, kept both by cell and by digit.
class Position {
public:
    /// Every digit that no peer holds is a candidate.
    explicit Position(const Board& board);

    [[nodiscard]] const Board& board() const { return board_; }
    [[nodiscard]] CellSet openCells() const { return open_; }
    [[nodiscard]] DigitSet candidates(int cell) const { return byCell_[cell]; }
    /// The candidates of any of the cells.
    [[nodiscard]] DigitSet candidates(CellSet cells) const;
    [[nodiscard]] CellSet places(int digit) const { return byDigit_[digit]; }
    [[nodiscard]] CellSet places(int digit, int unit) const { return byDigit_[digit] & unitCells[unit]; }
    [[nodiscard]] CellSet cellsWithCandidateCount(int count) const;

    void place(Candidate candidate);
    void remove(Candidate candidate);

private:
    Board board_{};
    CellSet open_;
    std::array<DigitSet, cellCount> byCell_{};
    std::array<CellSet, side + 1> byDigit_{};
};

} // namespace parlor::sudoku
