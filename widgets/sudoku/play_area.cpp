#include "widgets/sudoku/play_area.h"

#include "core/sudoku/sets.h"

#include <algorithm>

namespace parlor::sudoku {
namespace {

constexpr int smallestCellPixels = 32;
constexpr int largestCellPixels = 110;
constexpr int framePixels = 2;
constexpr int stripGapPixels = 14;

/// The strip is one cell high.
QSize areaForCell(int cell) {
    return {side * cell + framePixels, (side + 1) * cell + framePixels + stripGapPixels};
}

} // namespace

PlayArea::PlayArea(QWidget* board, QWidget* strip) : board_(board), strip_(strip) {
    board->setParent(this);
    strip->setParent(this);
    setFocusProxy(board);
}

QSize PlayArea::minimumSizeHint() const {
    return areaForCell(smallestCellPixels);
}

void PlayArea::resizeEvent(QResizeEvent* /*event*/) {
    const QSize room = size() - areaForCell(0);
    const int cell = std::min({room.width() / side, room.height() / (side + 1), largestCellPixels});
    QRect whole({}, areaForCell(cell));
    whole.moveCenter(rect().center());
    board_->setGeometry(whole.left(), whole.top(), whole.width(), whole.width());
    strip_->setGeometry(whole.left(), whole.bottom() + 1 - cell, whole.width(), cell);
}

} // namespace parlor::sudoku
