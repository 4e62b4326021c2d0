#pragma once

#include "core/sudoku/board.h"

namespace parlor::sudoku {

enum class Format { Line, Grid, Sdk, SimpleSudoku, Csv };
inline constexpr std::array<std::string_view, 5> formatIds{"line", "grid", "sdk", "ss", "csv"};

/// Ends with a line end. In every format but Line, an empty line should part one puzzle from the next.
std::string writeBoard(const Board& board, Format format);

} // namespace parlor::sudoku
