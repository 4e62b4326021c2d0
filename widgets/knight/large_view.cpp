#include "widgets/knight/large_view.h"

#include "widgets/knight/view.h"

namespace parlor::knight {
namespace {

constexpr double smallestSquareWithMoves = 5;
constexpr int shadeCount = 64;

int shadeOf(const Board& board, Point square) {
    return (board.numberAt(square) - 1) * shadeCount / board.size().area();
}

QColor colorOfShade(int shade) {
    return trailColor(1.0 * shade / shadeCount);
}

} // namespace

LargeView::LargeView() : board_(std::make_shared<Board>(Size{1, 1}, Ending::Open)) {
    setAccessibleName(tr("Built tour"));
}

void LargeView::setBoard(std::shared_ptr<const Board> board) {
    const Size before = board_->size();
    board_ = std::move(board);
    // Another start on the same board keeps the zoom.
    if (board_->size() != before)
        setRasterSize(board_->size());
    refresh();
}

void LargeView::sampleRow(int y, std::span<const int> columns, QRgb* colours) const {
    // A faint chequer, or it would fight with the thin lines.
    const QColor light = chequerColor({0, 0});
    const std::array<QRgb, 2> chequer{light.rgb(), blend(light, chequerColor({1, 0}), 0.4).rgb()};
    std::array<QRgb, shadeCount> shades{};
    for (int shade = 0; shade < shadeCount; ++shade)
        shades[shade] = colorOfShade(shade).rgb();
    const bool showsMoves = placement().side >= smallestSquareWithMoves;
    for (const int x : columns)
        *colours++ =
            showsMoves || board_->isFree({x, y}) ? chequer[(x + y) % 2] : shades[shadeOf(*board_, {x, y})];
}

void LargeView::paintOverlay(QPainter& painter, const Placement& where) {
    const Path& path = board_->path();
    if (path.empty())
        return;
    if (where.side >= smallestSquareWithMoves)
        paintMoves(painter, where);
    const double roomForANumber = 14.0 + 7 * static_cast<double>(QString::number(path.size()).size());
    if (where.side >= roomForANumber)
        paintNumbers(painter, where);
    const double radius = std::max(5.0, where.side * 0.45);
    painter.setPen(QPen(colors().green, 2.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(where.centreOf(path.front()), radius, radius);
}

void LargeView::paintMoves(QPainter& painter, const Placement& where) const {
    const Path& path = board_->path();
    const Size size = board_->size();
    // A move that crosses the view may begin two squares outside it.
    const QRect nearby = where.visible.adjusted(-2, -2, 2, 2) & QRect(0, 0, size.width, size.height);
    std::array<QList<QLineF>, shadeCount> lines;
    for (int y = nearby.top(); y <= nearby.bottom(); ++y) {
        for (int x = nearby.left(); x <= nearby.right(); ++x) {
            const std::size_t number = board_->numberAt({x, y});
            if (number > 0 && (number < path.size() || board_->isClosed()))
                lines[shadeOf(*board_, {x, y})].append(
                    {where.centreOf({x, y}), where.centreOf(path[number % path.size()])});
        }
    }
    // Lines of one pixel are drawn many times faster, which counts when there are tens of thousands.
    const double width = where.side < 24 ? 0 : where.side * 0.05;
    for (int shade = 0; shade < shadeCount; ++shade) {
        painter.setPen(QPen(colorOfShade(shade), width, Qt::SolidLine, Qt::RoundCap));
        painter.drawLines(lines[shade]);
    }
}

void LargeView::paintNumbers(QPainter& painter, const Placement& where) const {
    const QFont font = fontOfHeight(11, QFont::DemiBold);
    for (int y = where.visible.top(); y <= where.visible.bottom(); ++y) {
        for (int x = where.visible.left(); x <= where.visible.right(); ++x) {
            if (board_->isFree({x, y}))
                continue;
            const QString text = QString::number(board_->numberAt({x, y}));
            QRectF label(0, 0, std::max(20.0, 6 + 7 * static_cast<double>(text.size())), 20);
            label.moveCenter(where.centreOf({x, y}));
            drawRounded(painter, label, label.height() / 2, colorOfShade(shadeOf(*board_, {x, y})));
            drawCentered(painter, label, text, font, colors().surface);
        }
    }
}

QString LargeView::describeCell(Point cell) const {
    return board_->isFree(cell) ? tr("free") : tr("square %L1").arg(board_->numberAt(cell));
}

} // namespace parlor::knight
