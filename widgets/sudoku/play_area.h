#pragma once

#include <QWidget>

namespace parlor::sudoku {

/// The square board with a strip of the same width under it, centred together.
class PlayArea : public QWidget {
public:
    PlayArea(QWidget* board, QWidget* strip);

    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* board_;
    QWidget* strip_;
};

} // namespace parlor::sudoku
