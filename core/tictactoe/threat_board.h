#pragma once

#include "core/tictactoe/board.h"

#include <array>
#include <cstdint>
#include <vector>

namespace parlor::tictactoe {

/// A position that keeps, move by move, what every cell is worth to each player. Threats have their names
/// from five-in-a-row, whatever the run: a *four* is a stretch that lacks one mark, and a *fork* is a move
/// that leaves two cells to win on. A player who has a fork to play has an *open three*.
class ThreatBoard {
public:
    explicit ThreatBoard(const Board& board);

    void place(int cell, Mark player) { change(cell, player, 1); }
    void lift(int cell) { change(cell, marks_[cell], -1); }

    [[nodiscard]] int cellCount() const { return static_cast<int>(marks_.size()); }
    [[nodiscard]] bool isEmpty(int cell) const { return marks_[cell] == Mark::None; }
    [[nodiscard]] std::uint64_t hash() const { return hash_; }
    /// Grows in step with the time spent, but is the same on every machine.
    [[nodiscard]] std::int64_t work() const { return work_; }

    [[nodiscard]] bool hasFour(Mark player) const { return side(player).total.fours > 0; }
    /// The cells that complete a run.
    [[nodiscard]] std::vector<int> winningCells(Mark player) const {
        return cellsWith(player, &Tally::fours);
    }
    [[nodiscard]] bool makesFour(int cell, Mark player) const { return side(player).cells[cell].threes > 0; }
    [[nodiscard]] std::vector<int> fourMakingCells(Mark player) const {
        return cellsWith(player, &Tally::threes);
    }
    /// The cells that the player could win on because of a mark on the empty `cell`.
    [[nodiscard]] std::vector<int> prongsOf(int cell, Mark player) const;
    [[nodiscard]] bool hasFork(Mark player) const;

    /// How many stretches through the cell the player can still fill.
    [[nodiscard]] int openStretches(int cell, Mark player) const;
    /// How much a mark here builds the player's stretches and spoils the opponent's.
    [[nodiscard]] int urgency(int cell, Mark player) const;
    /// How well the player stands, having the move.
    [[nodiscard]] int standing(Mark player) const;

private:
    /// Sums over the stretches that the opponent has not entered.
    struct Tally {
        int worth = 0;
        int fours = 0;
        int threes = 0;
    };
    struct Side {
        std::vector<int> marksInStretch;
        std::vector<Tally> cells;
        Tally total;
    };

    [[nodiscard]] const Side& side(Mark player) const { return sides_[static_cast<int>(player)]; }
    [[nodiscard]] Side& side(Mark player) { return sides_[static_cast<int>(player)]; }
    [[nodiscard]] std::vector<int> cellsWith(Mark player, int Tally::* kind) const;
    void change(int cell, Mark player, int sign);
    void add(Side& to, int stretch, const Tally& tally, int sign);

    int run_;
    std::vector<Mark> marks_;
    std::vector<std::vector<int>> stretches_;
    std::vector<std::vector<int>> stretchesThrough_;
    /// By the marks in a stretch: what it counts for, and what one more mark adds to that.
    std::vector<Tally> tallies_;
    std::vector<Tally> gains_;
    std::array<Side, 2> sides_;
    std::uint64_t hash_ = 0;
    mutable std::int64_t work_ = 0;
};

} // namespace parlor::tictactoe
