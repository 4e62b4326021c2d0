#include "widgets/mastermind/play_area.h"

#include "widgets/mastermind/keypad.h"

namespace parlor::mastermind {

PlayArea::PlayArea(Adapter& adapter) : board_(new BoardView(adapter)) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(pageMargin);
    layout->addStretch(0);
    layout->addWidget(board_, 1);
    layout->addWidget(new Keypad(adapter), 0, Qt::AlignVCenter);
    layout->addStretch(0);
    setFocusProxy(board_);
    connect(&adapter, &Adapter::positionChanged, this, &PlayArea::fitBoard);
}

void PlayArea::resizeEvent(QResizeEvent* /*event*/) {
    fitBoard();
}

void PlayArea::fitBoard() {
    constexpr int frame = 8;
    const Size cells = board_->gridSize();
    const int side = std::min(height() / cells.height, BoardView::largestCell);
    board_->setMaximumWidth(std::max(side * cells.width + frame, board_->minimumSizeHint().width()));
}

} // namespace parlor::mastermind
