#include "widgets/queens/view.h"

#include <algorithm>

namespace parlor::queens {

View::View(bool isPlayable) : isPlayable_(isPlayable) {
    setCellLimits(14, 110);
}

void View::setBoard(const Board& board) {
    board_ = board;
    isSolved_ = board.isSolved();
    emphasis_ = {};
    setGridSize(board.size());
    refresh();
}

void View::setEmphasis(Emphasis emphasis) {
    emphasis_ = std::move(emphasis);
    update();
}

void View::setShowsAttacks(bool shows) {
    showsAttacks_ = shows;
    refresh();
}

void View::celebrate() {
    constexpr int sweepMilliseconds = 600;
    sweep_.start(sweepMilliseconds);
}

QString View::describeCell(Point cell) const {
    if (board_.hasQueen(cell))
        return board_.isAttacked(cell) ? tr("queen, under attack") : tr("queen");
    if (!showsAttacks_)
        return tr("empty");
    return board_.isAttacked(cell) ? tr("attacked") : tr("safe");
}

std::optional<Point> View::pointedSquare() const {
    if (!isPlayable_ || isSolved_)
        return std::nullopt;
    return isUsingKeys() ? currentCell() : hoveredCell();
}

QColor View::fillOf(Point cell) const {
    const QColor plain = chequerColor(cell);
    if (board_.hasQueen(cell) && board_.isAttacked(cell))
        return blend(colors().surface, colors().red, 0.36);
    if (board_.hasQueen(cell) && isSolved_ && cell.x < sweep_.value() * board_.side())
        return blend(colors().surface, colors().green, 0.34);
    if (std::ranges::count(emphasis_.tinted, cell) > 0)
        return blend(plain, colors().amber, 0.22);
    const std::optional<Point> pointed = pointedSquare();
    const bool isInLine = pointed && (cell == *pointed || (showsAttacks_ && attacks(*pointed, cell)));
    return isInLine ? blend(plain, colors().magenta, 0.11) : plain;
}

void View::paintCell(QPainter& painter, Point cell, const QRectF& area) {
    painter.fillRect(area, fillOf(cell));
    if (!showsAttacks_ || isSolved_ || board_.hasQueen(cell) || !board_.isAttacked(cell))
        return;
    const double arm = std::max(2.0, area.width() * 0.07);
    painter.setPen(QPen(colors().line, std::max(1.2, area.width() * 0.03), Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(area.center() + QPointF(-arm, -arm), area.center() + QPointF(arm, arm));
    painter.drawLine(area.center() + QPointF(-arm, arm), area.center() + QPointF(arm, -arm));
}

void View::drawAttack(QPainter& painter, Point from, Point to) const {
    painter.setPen(QPen(colors().red, std::max(1.5, cellSide() * 0.05), Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(cellRect(from).center(), cellRect(to).center());
}

void View::paintOverlay(QPainter& painter) {
    NumberedView::paintOverlay(painter);
    for (const auto& [from, to] : board_.clashes())
        drawAttack(painter, from, to);
    if (emphasis_.attacker && emphasis_.square)
        drawAttack(painter, *emphasis_.attacker, *emphasis_.square);
    for (const Point queen : board_.queens())
        drawPiece(painter, cellRect(queen), "queen");
    if (emphasis_.square)
        drawFrame(painter, *emphasis_.square, emphasis_.isFault ? colors().red : colors().magenta,
                  emphasis_.isFault ? Qt::SolidLine : Qt::DashLine);

    const std::optional<Point> ghost = emphasis_.attacker ? emphasis_.square : pointedSquare();
    if (ghost && !board_.hasQueen(*ghost) && std::ssize(board_.queens()) < board_.side()) {
        painter.setOpacity(0.3);
        drawPiece(painter, cellRect(*ghost), "queen");
    }
}

} // namespace parlor::queens
