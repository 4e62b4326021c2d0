#include "widgets/snake/board_view.h"

#include "widgets/snake/snake_painter.h"

#include <QKeyEvent>
#include <algorithm>

namespace parlor::snake {
namespace {

constexpr int smallestCell = 7;
constexpr int largestCell = 48;
constexpr int edgeWidth = 3;
constexpr int ripeningMilliseconds = 240;

QColor wallColor() {
    return blend(colors().surface, colors().line, 0.85);
}

void paintPoison(QPainter& painter, const QRectF& area) {
    const double arm = area.width() * 0.22;
    painter.setPen(QPen(colors().magenta, area.width() * 0.19, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(area.center() - QPointF(arm, arm), area.center() + QPointF(arm, arm));
    painter.drawLine(area.center() - QPointF(arm, -arm), area.center() + QPointF(arm, -arm));
}

} // namespace

BoardView::BoardView(Game game) : game_(std::move(game)), oldTail_(game_.body().back()) {
    setCellLimits(smallestCell, largestCell);
    setGutter({edgeWidth, edgeWidth, edgeWidth, edgeWidth});
    setGridSize(game_.arena().size());
    connect(this, &GridView::cellPressed, this, &BoardView::steerTowards);
}

void BoardView::setGame(const Game& game, int milliseconds) {
    const bool glides = milliseconds > 0 && game.steps() == game_.steps() + 1 && game.head() != game_.head();
    const bool hasEaten = glides && game.length() > game_.length();
    oldTail_ = (glides ? game_ : game).body().back();
    oldFood_ = hasEaten ? game_.food() : std::nullopt;
    game_ = game;
    setGridSize(game.arena().size());
    // Screen readers follow the head.
    setCurrentCell(game.head());
    if (glides)
        glide_.start(milliseconds);
    else
        glide_.stop();
    if (hasEaten)
        ripening_.start(ripeningMilliseconds);
}

void BoardView::setPlan(std::vector<Point> plan) {
    plan_ = std::move(plan);
    update();
}

QString BoardView::describeCell(Point cell) const {
    if (cell == game_.head()) {
        const QStringList ways{tr("up"), tr("right"), tr("down"), tr("left")};
        const std::optional<Point> next = game_.arena().neighbour(cell, game_.heading());
        const QString head = tr("head, facing %1, ahead: %2")
                                 .arg(ways[static_cast<int>(game_.heading())],
                                      next && next != cell ? describeCell(*next) : tr("wall"));
        return game_.food() ? tr("%1; food at %2").arg(head, nameCell(*game_.food())) : head;
    }
    if (game_.covers(cell))
        return cell == game_.body().back() ? tr("tail") : tr("body");
    if (cell == game_.food())
        return tr("food");
    const QStringList tiles{tr("empty"), tr("wall"), tr("poison")};
    return tiles[static_cast<int>(game_.arena().tiles[cell])];
}

void BoardView::paintBackground(QPainter& painter) {
    painter.fillRect(boardRect(), colors().surface);
}

void BoardView::paintCell(QPainter& painter, Point cell, const QRectF& area) {
    if ((cell.x + cell.y) % 2 == 1)
        painter.fillRect(area, blend(colors().surface, colors().line, 0.06));
    if (game_.arena().tiles[cell] == Tile::Poison)
        paintPoison(painter, area);
    else if (game_.arena().tiles[cell] == Tile::Wall)
        paintWall(painter, cell, area);
}

/// Rounded on its own, and squared off towards each wall beside it.
void BoardView::paintWall(QPainter& painter, Point cell, const QRectF& area) const {
    drawRounded(painter, area, area.width() / 4, wallColor());
    for (const Point step : straightSteps) {
        const Grid<Tile>& tiles = game_.arena().tiles;
        if (tiles.contains(cell + step) && tiles[cell + step] == Tile::Wall)
            painter.fillRect(area & area.translated(QPointF(step.x, step.y) * area.width() / 2), wallColor());
    }
}

/// Solid where it kills, and dotted where it wraps.
void BoardView::paintEdge(QPainter& painter) const {
    const bool wraps = game_.arena().wraps;
    const double width = wraps ? edgeWidth / 2.0 : edgeWidth;
    const double radius = std::min(cellSide() / 3, 1.0 * cornerRadius) + width / 2;
    painter.setPen(QPen(wallColor(), width, wraps ? Qt::DotLine : Qt::SolidLine, Qt::RoundCap));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(boardRect().adjusted(-width / 2, -width / 2, width / 2, width / 2), radius,
                            radius);
}

void BoardView::paintOverlay(QPainter& painter) {
    paintEdge(painter);
    {
        SnakePainter snake(painter, game_, boardRect());
        if (!plan_.empty())
            snake.paintPlan(plan_);
        if (oldFood_ && glide_.running())
            snake.paintFood(*oldFood_, 1 - glide_.value() / 2);
        if (game_.food())
            snake.paintFood(*game_.food(), ripening_.value());
        snake.paintSnake(oldTail_, glide_.value());
    }
    if (game_.isOver() && game_.state() != State::Won) {
        const Point step = stepOf(game_.heading());
        const QPointF impact = cellRect(game_.head()).center() + QPointF(step.x, step.y) * cellSide() / 2;
        painter.setPen(QPen(colors().red, 2));
        painter.setBrush(withAlpha(colors().red, 0.15));
        painter.drawEllipse(impact, cellSide() * 1.2, cellSide() * 1.2);
    }
}

void BoardView::steerTowards(Point cell) {
    const Point offset = cell - game_.head();
    const bool isMovingSideways = stepOf(game_.heading()).x != 0;
    const int aside = isMovingSideways ? offset.y : offset.x;
    if (aside == 0)
        emit clickedTowards(game_.heading());
    else if (isMovingSideways)
        emit clickedTowards(aside < 0 ? Direction::Up : Direction::Down);
    else
        emit clickedTowards(aside < 0 ? Direction::Left : Direction::Right);
}

void BoardView::keyPressEvent(QKeyEvent* event) {
    const bool isPauseKey =
        event->key() == Qt::Key_Space || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (!isPauseKey)
        event->ignore();
    else if (!event->isAutoRepeat())
        emit pauseKeyPressed();
}

} // namespace parlor::snake
