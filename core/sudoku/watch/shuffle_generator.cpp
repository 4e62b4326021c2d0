#include "core/sudoku/watch/shuffle_generator.h"

#include "core/sudoku/solving/solver.h"

#include <numeric>

namespace parlor::sudoku {
namespace {

constexpr int swapsOfEachKind = 12;

} // namespace

ShuffleGenerator::ShuffleGenerator(Rng rng, int fewestGivens)
    : rng_(rng), fewestGivens_(fewestGivens),
      lastStep_(Message("It writes an ordered grid, shuffles it, and erases what it can.")) {
    std::iota(erasingOrder_.begin(), erasingOrder_.end(), 0);
    rng_.shuffle(erasingOrder_);
}

Message ShuffleGenerator::lastStep() const {
    return state() == State::Finished
               ? Message("Done: a puzzle with %1 givens and one solution.", cellCount - erased_)
               : lastStep_;
}

std::vector<Process::Count> ShuffleGenerator::counts() const {
    return {{Message("Swaps"), swaps_},
            {Message("Erased"), erased_},
            {Message("Put back"), cellsTried_ - erased_}};
}

Process::State ShuffleGenerator::step() {
    if (rowsWritten_ < side)
        writeRow();
    else if (swaps_ < swapsOfEachKind)
        swapLines(firstRowUnit);
    else if (swaps_ < 2 * swapsOfEachKind)
        swapLines(firstColumnUnit);
    else if (swaps_ < 3 * swapsOfEachKind)
        swapTwoDigits();
    else
        tryErasing();
    return cellsTried_ == cellCount || cellCount - erased_ <= fewestGivens_ ? State::Finished
                                                                            : State::Running;
}

void ShuffleGenerator::writeRow() {
    const int row = rowsWritten_++;
    const int shift = row % boxSide * boxSide + row / boxSide;
    for (int column = 0; column < side; ++column)
        board_[cellAt(row, column)] = static_cast<std::uint8_t>((column + shift) % side + 1);
    changed_ = unitCells[firstRowUnit + row];
    lastStep_ = Message("Row %1 is 1 to 9, shifted by %2.", row + 1, shift);
}

void ShuffleGenerator::swapLines(int firstUnit) {
    const int line = rng_.below(side);
    const int partner = line / boxSide * boxSide + (line + rng_.between(1, boxSide - 1)) % boxSide;
    const int distance = (partner - line) * (firstUnit == firstRowUnit ? side : 1);
    for (const int cell : unitCells[firstUnit + line])
        std::swap(board_[cell], board_[cell + distance]);
    ++swaps_;
    changed_ = unitCells[firstUnit + line] | unitCells[firstUnit + partner];
    lastStep_ = Message("Swap %1 and %2, which cross the same boxes.", unitName(firstUnit + line),
                        unitName(firstUnit + partner));
}

void ShuffleGenerator::swapTwoDigits() {
    const int digit = rng_.between(1, side);
    const int partner = (digit + rng_.below(side - 1)) % side + 1;
    changed_ = cellsHolding(board_, digit) | cellsHolding(board_, partner);
    for (const int cell : changed_)
        board_[cell] = static_cast<std::uint8_t>(digit + partner - board_[cell]);
    ++swaps_;
    lastStep_ = Message("Swap every %1 with every %2.", digit, partner);
}

void ShuffleGenerator::tryErasing() {
    const int cell = erasingOrder_[cellsTried_++];
    const std::uint8_t digit = std::exchange(board_[cell], std::uint8_t{0});
    changed_ = CellSet::of(cell);
    if (solve(board_).isUnique()) {
        ++erased_;
        lastStep_ = Message("Erase %1: there is still one solution.", cellName(cell));
    } else {
        board_[cell] = digit;
        lastStep_ = Message("Keep %1: without it there would be several solutions.", cellName(cell));
    }
}

} // namespace parlor::sudoku
