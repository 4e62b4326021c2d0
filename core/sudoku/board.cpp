#include "core/sudoku/board.h"

namespace parlor::sudoku {

CellSet cellsHolding(const Board& board, int digit) {
    CellSet cells;
    for (int cell = 0; cell < cellCount; ++cell) {
        if (board[cell] == digit)
            cells.insert(cell);
    }
    return cells;
}

DigitSet allowedDigits(const Board& board, int cell) {
    DigitSet digits = DigitSet::allDigits();
    for (const int peer : peers[cell])
        digits.erase(board[peer]);
    return digits;
}

CellSet clashesWith(const Board& board, int cell, int digit) {
    return digit == 0 ? CellSet() : peers[cell] & cellsHolding(board, digit);
}

CellSet clashingCells(const Board& board) {
    CellSet cells;
    for (int cell = 0; cell < cellCount; ++cell) {
        if (board[cell] != 0 && !allowedDigits(board, cell).contains(board[cell]))
            cells.insert(cell);
    }
    return cells;
}

std::string toLine(const Board& board) {
    std::array<char, cellCount> line{};
    for (int cell = 0; cell < cellCount; ++cell)
        line[cell] = static_cast<char>(board[cell] == 0 ? '.' : '0' + board[cell]);
    return {line.data(), line.size()};
}

std::optional<Board> fromLine(std::string_view line) {
    if (line.size() != cellCount)
        return std::nullopt;
    // Written without branches so that it compiles to vector code: big files spend their time here.
    Board board{};
    std::uint8_t highest = 0;
    for (int cell = 0; cell < cellCount; ++cell) {
        const auto digit = static_cast<std::uint8_t>(line[cell] == '.' ? 0 : line[cell] - '0');
        highest = digit > highest ? digit : highest;
        board[cell] = digit;
    }
    return highest <= side ? std::optional(board) : std::nullopt;
}

Message cellName(int cell) {
    return Message("r%1c%2", rowOf(cell) + 1, columnOf(cell) + 1);
}

Message unitName(int unit) {
    const int number = unit % side + 1;
    if (isBox(unit))
        return Message("box %1", number);
    return unit < firstColumnUnit ? Message("row %1", number) : Message("column %1", number);
}

} // namespace parlor::sudoku
