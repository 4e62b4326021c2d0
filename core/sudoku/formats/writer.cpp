#include "core/sudoku/formats/writer.h"

#include "core/sudoku/formats/solo.h"
#include "core/sudoku/formats/variant_text.h"

#include <algorithm>
#include <string>
#include <string_view>

namespace parlor::sudoku {
namespace {

struct Punctuation {
    std::string_view emptyCell;
    std::string_view betweenCells;
    std::string_view betweenBoxes;
    /// In the rule between bands, where it crosses `betweenBoxes`; empty for no rule.
    std::string_view crossing;
};

Punctuation punctuationOf(Format format, const Shape& shape) {
    if (format == Format::Csv)
        return {"", ",", ",", ""};
    if (format == Format::Grid || shape.side() > side)
        return {".", " ", " | ", "-+-"};
    return format == Format::Sdk ? Punctuation{".", "", "", ""} : Punctuation{".", "", "|", "-"};
}

std::string writeLines(const Diagram& board, Format format) {
    const Shape& shape = board.shape();
    const Punctuation marks = punctuationOf(format, shape);
    const int boxWidth = shape.isJigsaw() ? shape.side() : shape.boxWidth();
    const std::size_t width = shape.side() > side && format != Format::Csv ? 2 : 0;
    std::string text;
    for (int row = 0; row < shape.side(); ++row) {
        std::string line;
        std::string rule;
        for (int column = 0; column < shape.side(); ++column) {
            if (column > 0)
                line += column % boxWidth == 0 ? marks.betweenBoxes : marks.betweenCells;
            if (column > 0 && column % boxWidth == 0)
                rule += marks.crossing;
            const int digit = board[shape.cellAt(row, column)];
            const std::string shown = digit == 0 ? std::string(marks.emptyCell) : std::to_string(digit);
            line.append(std::max(width, shown.size()) - shown.size(), ' ') += shown;
            rule.resize(line.size(), '-');
        }
        if (row > 0 && !marks.crossing.empty() && !shape.isJigsaw() && row % (shape.side() / boxWidth) == 0)
            text += rule + '\n';
        text += line + '\n';
    }
    return text;
}

} // namespace

std::string writeBoard(const Diagram& board, Format format) {
    if (!board.shape().isPlain())
        return puzzleText(board) + '\n';
    // The reader takes the digits of a small board that is blank, or that clashes, for a piece of a classic.
    if (format == Format::Solo ||
        (format == Format::Line && !board.shape().isClassic() && !readVariantLine(toLine(board))))
        return writeSoloId(board).value() + '\n';
    return format == Format::Line ? toLine(board) + '\n' : writeLines(board, format);
}

std::string writeRows(const Diagram& board) {
    return writeLines(board, Format::Grid);
}

} // namespace parlor::sudoku
