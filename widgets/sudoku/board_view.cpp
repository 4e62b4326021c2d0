#include "widgets/sudoku/board_view.h"

#include "widgets/sudoku/hint_painter.h"

#include <QKeyEvent>
#include <algorithm>
#include <cmath>
#include <numbers>

namespace parlor::sudoku {
namespace {

constexpr int flashMilliseconds = 800;
constexpr int flashPulses = 2;
constexpr int popMilliseconds = 100;
constexpr int sweepMilliseconds = 600;
constexpr double digitScale = 0.6;
constexpr double noteScale = 0.25;

QString spelledOut(DigitSet digits, const QString& separator) {
    QStringList parts;
    for (const int digit : digits)
        parts << QString::number(digit);
    return parts.join(separator);
}

/// Rises from 0 to 1 and falls again as `phase` runs from 0 to 1.
double swell(double phase) {
    return phase > 0 && phase < 1 ? std::sin(phase * std::numbers::pi) : 0;
}

} // namespace

void drawColourCorner(QPainter& painter, const QRectF& area, int colour) {
    const std::array corners{area.topLeft(), area.topRight(), area.bottomRight(), area.bottomLeft()};
    const QPointF corner = corners[colour - 1];
    const QPointF inward = (area.center() - corner) * 0.36;
    painter.setPen(Qt::NoPen);
    painter.setBrush(colors().*paintInks[colour - 1]);
    painter.drawPolygon(
        QPolygonF({corner, corner + QPointF(inward.x(), 0), corner + QPointF(0, inward.y())}));
}

BoardView::BoardView() {
    setGridSize(boardSize);
    setGutter(QMargins() + 1);
    setCurrentCell({side / 2, side / 2});
    flashEnd_.setSingleShot(true);
    connect(&flashEnd_, &QTimer::timeout, this, &BoardView::endFlash);
}

void BoardView::setScene(Scene scene) {
    if (scene.game.board() != scene_.game.board())
        endFlash();
    scene_ = std::move(scene);
    clashing_ = clashingCells(scene_.game.board());
    if (scene_.isWatching)
        update();
    else
        refresh();
}

void BoardView::flashClash(int cell, int digit) {
    flashed_ = {cell, digit};
    flashing_ = clashesWith(scene_.game.board(), cell, digit) | CellSet::of(cell);
    flashEnd_.start(flashMilliseconds);
    flash_.start(flashMilliseconds);
}

void BoardView::endFlash() {
    flashing_ = {};
    flash_.stop();
}

void BoardView::celebrate(int cell, CellSet completed) {
    written_ = cell;
    completed_ = completed;
    pop_.start(popMilliseconds);
    if (!completed.empty())
        sweep_.start(sweepMilliseconds);
}

QString BoardView::describeCell(Point point) const {
    const int cell = boardSize.indexOf(point);
    const Game& game = scene_.game;
    QStringList parts{game.board()[cell] == 0 ? tr("empty") : QString::number(game.board()[cell])};
    if (game.isGiven(cell))
        parts << tr("given");
    if (clashing_.contains(cell))
        parts << tr("duplicate");
    if (scene_.wrong.contains(cell))
        parts << tr("wrong");
    if (scene_.hint && hintTarget(*scene_.hint, scene_.stage) == cell)
        parts << tr("the hint's cell");
    if (!game.notes(cell).empty())
        parts << tr("notes %1").arg(spelledOut(game.notes(cell), " "));
    if (!game.centreNotes(cell).empty())
        parts << tr("centre notes %1").arg(spelledOut(game.centreNotes(cell), " "));
    if (game.colour(cell) != 0)
        parts << tr("colour %1").arg(game.colour(cell));
    return parts.join(", ");
}

bool BoardView::showsCursor() const {
    return !scene_.isWatching && !scene_.game.isSolved();
}

int BoardView::litDigit() const {
    if (scene_.hint || !showsCursor())
        return 0;
    return scene_.chosenDigit != 0 ? scene_.chosenDigit : scene_.game.board()[cursorCell()];
}

QColor BoardView::fillOf(int cell) const {
    const Colors& inks = colors();
    if (scene_.isWatching)
        return scene_.changed.contains(cell)      ? washed(inks.surface, inks.amber, 0.3)
               : scene_.considered.contains(cell) ? inks.selection
                                                  : inks.surface;
    if (scene_.hint)
        return hintFill(*scene_.hint, scene_.stage, cell);
    QColor fill = inks.surface;
    if (litDigit() != 0 && scene_.game.board()[cell] == litDigit())
        fill = blend(inks.selection, inks.blue, 0.14);
    else if (showsCursor() && cell == cursorCell())
        fill = inks.selection;
    else if (showsCursor() && peers[cursorCell()].contains(cell))
        fill = blend(inks.surface, inks.selection, 0.42);
    if (hoveredCell() == boardSize.pointAt(cell))
        fill = blend(fill, inks.blue, 0.06);
    if (const int colour = scene_.game.colour(cell); colour != 0)
        fill = washed(fill, inks.*paintInks[colour - 1], 0.26);
    return fill;
}

QColor BoardView::animated(int cell, const QColor& fill) const {
    if (flashing_.contains(cell)) {
        const double pulse = flash_.running() ? swell(std::fmod(flash_.value() * flashPulses, 1)) : 1;
        return blend(colors().surface, colors().red, 0.1 + 0.2 * pulse);
    }
    if (!sweep_.running() || !completed_.contains(cell))
        return fill;
    // A wave that spreads from the digit just written, and is half the animation wide.
    const double distance = std::hypot(rowOf(cell) - rowOf(written_), columnOf(cell) - columnOf(written_));
    return washed(fill, colors().green,
                  0.35 * swell(2 * sweep_.value() - distance / (side * std::numbers::sqrt2)));
}

void BoardView::paintCell(QPainter& painter, Point point, const QRectF& area) {
    const int cell = boardSize.indexOf(point);
    painter.fillRect(area, animated(cell, fillOf(cell)));
    if (scene_.game.colour(cell) != 0)
        drawColourCorner(painter, area, scene_.game.colour(cell));
    if (scene_.game.board()[cell] != 0 || (flashing_.contains(cell) && cell == flashed_.cell))
        paintDigit(painter, cell, area);
    else if (!scene_.hint || !scene_.hint->needsCandidates)
        paintNotes(painter, cell, area);
}

void BoardView::paintDigit(QPainter& painter, int cell, const QRectF& area) const {
    const bool isFlashing = flashing_.contains(cell);
    const bool isGiven = scene_.game.isGiven(cell);
    const bool isWrong = scene_.wrong.contains(cell);
    const int digit = isFlashing ? flashed_.digit : scene_.game.board()[cell];
    const QColor ink = isFlashing || isWrong || clashing_.contains(cell) ? colors().red
                       : isGiven                                         ? colors().text
                                                                         : colors().blue;
    const double growth = cell == written_ ? 0.7 + 0.3 * pop_.value() : 1;
    drawCentered(painter, area, QString::number(digit),
                 fontOfHeight(area.height() * digitScale * growth, isGiven ? QFont::DemiBold : QFont::Normal),
                 ink);
    const double reach = area.width() * 0.22;
    painter.setPen(QPen(ink, area.width() / 32, Qt::SolidLine, Qt::RoundCap));
    if (clashing_.contains(cell))
        painter.drawLine(area.center() + QPointF(-reach, reach * 1.45),
                         area.center() + QPointF(reach, reach * 1.45));
    else if (isWrong)
        painter.drawLine(area.center() + QPointF(-reach, reach), area.center() + QPointF(reach, -reach));
}

void BoardView::paintNotes(QPainter& painter, int cell, const QRectF& area) const {
    const DigitSet notes = scene_.game.notes(cell);
    const DigitSet centre = scene_.game.centreNotes(cell);
    // When a cell has both kinds, the centre notes move down to a line of their own.
    const double lineHeight = notes.empty() ? area.height() : centre.empty() ? 0 : area.height() / 4;
    const QRectF notesArea = area.adjusted(0, 0, 0, -lineHeight);
    const double height = area.height() * noteScale * (lineHeight == 0 ? 1 : 0.84);
    const int lit = litDigit();
    for (const int digit : notes) {
        const QRectF place = noteRect(notesArea, digit);
        if (digit == lit)
            drawRounded(painter, place, place.height() / 4, colors().blue);
        drawCentered(painter, place, QString::number(digit),
                     fontOfHeight(height, digit == lit ? QFont::Bold : QFont::Normal),
                     digit == lit ? colors().surface : colors().muted);
    }
    if (centre.empty())
        return;
    const double advance = area.width() * std::min(notes.empty() ? 0.21 : 0.15, 0.9 / centre.size());
    QRectF place(0, 0, advance, advance * 1.5);
    place.moveCenter({area.center().x() - advance * (centre.size() - 1) / 2,
                      area.bottom() - lineHeight * (notes.empty() ? 0.5 : 0.6)});
    for (const int digit : centre) {
        if (digit == lit)
            drawRounded(painter, place, place.width() / 4, colors().blue);
        drawCentered(painter, place, QString::number(digit), fontOfHeight(advance * 1.45, QFont::DemiBold),
                     digit == lit ? colors().surface : colors().amber);
        place.translate(advance, 0);
    }
}

void BoardView::paintLines(QPainter& painter) const {
    const QRectF board = boardRect();
    const QColor heavy = blend(colors().line, colors().text, colors().isDark ? 0 : 0.3);
    for (const bool betweenBoxes : {false, true}) {
        const double width = betweenBoxes ? 2 : 1;
        const QColor ink = betweenBoxes ? heavy : blend(colors().surface, colors().line, 0.38);
        for (int line = 1; line < side; ++line) {
            if ((line % boxSide == 0) != betweenBoxes)
                continue;
            const double offset = line * cellSide() - (width - 1);
            drawRule(painter, QRectF(board.left() + offset, board.top(), width, board.height()), ink);
            drawRule(painter, QRectF(board.left(), board.top() + offset, board.width(), width), ink);
        }
    }
    painter.setPen(QPen(!scene_.isWatching && scene_.game.isSolved() ? colors().green : heavy, 2));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(board, cornerRadius, cornerRadius);
}

void BoardView::paintOverlay(QPainter& painter) {
    paintLines(painter);
    if (scene_.hint)
        paintHint(painter, *this, *scene_.hint, scene_.stage);
}

void BoardView::paintCursor(QPainter& painter) {
    constexpr double radius = 4;
    if (!showsCursor())
        return;
    // During a hint the cursor is faint, so that it is not taken for part of the pattern.
    if (scene_.hint)
        drawRounded(painter, cellRect(currentCell()) - QMarginsF(2, 2, 2, 2), radius, Qt::transparent,
                    colors().line);
    else
        drawFocusRing(painter, cellRect(currentCell()), radius);
}

void BoardView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool isPlain = !event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
    if (isPlain && key >= Qt::Key_0 && key <= Qt::Key_9)
        emit digitPressed(key - Qt::Key_0);
    else if (isPlain && key == Qt::Key_Period)
        emit digitPressed(0);
    else if (isPlain && (key == Qt::Key_Delete || key == Qt::Key_Backspace))
        emit erasePressed(key == Qt::Key_Backspace);
    else if (isPlain && key >= Qt::Key_A && key <= Qt::Key_Z)
        emit letterPressed(static_cast<Qt::Key>(key));
    else
        GridView::keyPressEvent(event);
}

} // namespace parlor::sudoku
