#include "core/sudoku/formats/writer.h"

namespace parlor::sudoku {
namespace {

struct Punctuation {
    std::string_view emptyCell;
    std::string_view betweenCells;
    std::string_view betweenBoxes;
    std::string_view betweenRows;
    std::string_view betweenBands;
};

constexpr std::array<Punctuation, formatIds.size()> punctuations{{
    {".", "", "", "", ""},
    {".", " ", " | ", "\n", "\n------+-------+------\n"},
    {".", "", "", "\n", "\n"},
    {".", "", "|", "\n", "\n-----------\n"},
    {"", ",", ",", "\n", "\n"},
}};

} // namespace

std::string writeBoard(const Board& board, Format format) {
    const Punctuation& marks = punctuations[static_cast<int>(format)];
    std::string text;
    for (int cell = 0; cell < cellCount; ++cell) {
        if (columnOf(cell) > 0)
            text += columnOf(cell) % boxSide == 0 ? marks.betweenBoxes : marks.betweenCells;
        else if (cell > 0)
            text += rowOf(cell) % boxSide == 0 ? marks.betweenBands : marks.betweenRows;
        if (board[cell] == 0)
            text += marks.emptyCell;
        else
            text += static_cast<char>('0' + board[cell]);
    }
    return text + '\n';
}

} // namespace parlor::sudoku
