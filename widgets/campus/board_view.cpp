#include "widgets/campus/board_view.h"

#include "widgets/board/raster_view.h"
#include "widgets/campus/board_centre.h"
#include "widgets/campus/figures.h"

#include <QKeyEvent>
#include <algorithm>
#include <cmath>

namespace parlor::campus {
namespace {

/// Groups are told apart by these bands in both themes, and by name in the middle and the tables.
constexpr std::array<QRgb, 10> groupColours{0x7FA23A, 0x66707F, 0xD9609E, 0xE0A526, 0x9AA5B5,
                                            0x1FA38A, 0x7C5CD6, 0xD9622B, 0x2F8FE0, 0xA03050};

/// The largest font, up to a limit, in which the name's longest word fits.
QFont fontForName(const QString& name, const QRectF& area, double largest) {
    constexpr int smallest = 7;
    QFont font = fontOfHeight(largest);
    for (const QString& word : name.split(' '))
        font = fittedFont(font, word, area.width());
    return fontOfHeight(std::max(smallest, font.pixelSize()));
}

} // namespace

BoardView::BoardView(Adapter& adapter) : adapter_(adapter) {
    constexpr int smallestCell = 38;
    constexpr int largestCell = 110;
    constexpr int walkMilliseconds = 300;
    setAccessibleName(tr("Campus board"));
    setCellLimits(forText(smallestCell), forText(largestCell));
    const auto followSelection = [this] {
        setCurrentCell(cellOf(adapter_.selected()));
        refresh();
    };
    connect(&adapter_, &Adapter::boardChanged, this, [this, followSelection] {
        const QSignalBlocker keepTheSelection(this);
        const int side = adapter_.board().size() / 4 + 1;
        setGridSize({side, side});
        followSelection();
    });
    connect(&adapter_, &Adapter::selectionChanged, this, followSelection);
    connect(&adapter_, &Adapter::landingsChanged, this, &GridView::refresh);
    connect(&adapter_, &Adapter::tokenMoved, this, [this](int rolls) {
        if (rolls == 1 && !walk_.running())
            walk_.start(walkMilliseconds);
        else
            walk_.stop();
    });
    connect(this, &GridView::currentCellChanged, this, [this](Point cell) {
        if (const std::optional<int> square = squareAt(cell))
            adapter_.select(*square);
    });
    connect(this, &GridView::cellClicked, this, [this](Point cell, Qt::MouseButton button) {
        if (!squareAt(cell) && button == Qt::LeftButton)
            emit rollRequested();
    });
}

void BoardView::setHeat(Heat heat) {
    heat_ = heat;
    refresh();
}

Point BoardView::cellOf(int square) const {
    const int last = adapter_.board().size() / 4;
    const int along = square % last;
    const std::array<Point, 4> bySide{{{last - along, last}, {0, last - along}, {along, 0}, {last, along}}};
    return bySide[square / last];
}

std::optional<int> BoardView::squareAt(Point cell) const {
    for (int square = 0; square < adapter_.board().size(); ++square) {
        if (cellOf(square) == cell)
            return square;
    }
    return std::nullopt;
}

double BoardView::heatValue(int square) const {
    if (heat_ == Heat::Income)
        return adapter_.squares()[square].incomePerRoll;
    const Odds* odds = heat_ == Heat::Simulated ? adapter_.simulated() : &adapter_.exact();
    return odds != nullptr ? odds->bySquare[square] : 0;
}

double BoardView::warmthOf(int square) const {
    // Home would outshine everything, and most squares lie close together: so the scale leaves Home out,
    // and for landings it is steep.
    double hottest = 0;
    for (int other = 0; other < adapter_.board().size(); ++other)
        hottest = std::max(hottest, other == adapter_.board().home() ? 0 : heatValue(other));
    const double share = hottest > 0 ? std::min(1.0, heatValue(square) / hottest) : 0;
    return heat_ == Heat::Income ? share : std::pow(share, 4);
}

QString BoardView::heatText(int square) const {
    return heat_ == Heat::Income ? incomeText(adapter_.squares()[square]) : percentText(heatValue(square), 2);
}

QColor BoardView::groupColour(int square) const {
    std::vector<std::string_view> groups;
    for (const Square& each : adapter_.board().squares) {
        if (!each.group.empty() && std::ranges::find(groups, each.group) == groups.end())
            groups.emplace_back(each.group);
    }
    const auto found = std::ranges::find(groups, adapter_.board().squares[square].group);
    return found == groups.end() ? QColor()
                                 : QColor(groupColours[(found - groups.begin()) % groupColours.size()]);
}

QString BoardView::describeCell(Point cell) const {
    const std::optional<int> square = squareAt(cell);
    if (!square)
        return tr("the middle");
    const Square& shown = adapter_.board().squares[*square];
    QString text = QString::fromStdString(shown.name) + ", " + heatText(*square);
    if (shown.isForSale())
        text = tr("%1, %2, cost %L3, rent %L4", "a square's name, group and prices")
                   .arg(text, QString::fromStdString(shown.group))
                   .arg(shown.cost)
                   .arg(shown.rent);
    return square == adapter_.survey().token.square ? tr("%1, with the token").arg(text) : text;
}

void BoardView::paintCell(QPainter& painter, Point cell, const QRectF& area) {
    const std::optional<int> square = squareAt(cell);
    if (!square)
        return;
    const double side = area.width();
    painter.fillRect(area, heatColour(warmthOf(*square)));
    painter.setPen(colors().hairline);
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(area.translated(0.5, 0.5));
    if (const QColor band = groupColour(*square); band.isValid())
        painter.fillRect(QRectF(area.left() + 1, area.top() + 1, side - 1, std::round(side * 0.1)), band);
    const QString name = QString::fromStdString(adapter_.board().squares[*square].name);
    const QRectF nameArea = area.adjusted(0, side * 0.14, 1, -side * 0.3);
    painter.setPen(colors().text);
    painter.setFont(fontForName(name, nameArea.adjusted(2, 0, -2, 0), side * 0.2));
    // Two words look better on two lines than squeezed onto one.
    const QString lines = name.count(' ') == 1 ? QString(name).replace(' ', '\n') : name;
    const bool wordsFit = painter.boundingRect(nameArea, Qt::TextWordWrap, lines).width() <= nameArea.width();
    painter.drawText(nameArea, Qt::AlignCenter | (wordsFit ? Qt::TextWordWrap : Qt::TextWrapAnywhere),
                     wordsFit ? lines : name);
    drawCentered(painter, area.adjusted(0, side * 0.66, 0, 0), heatText(*square),
                 fontOfHeight(side * 0.2, QFont::DemiBold), colors().text);
}

QPointF BoardView::tokenPlace() const {
    // It stands on the inner edge of its square, where it hides no name.
    const auto standingOn = [&](int square) {
        const double side = cellSide();
        const QRectF inner = boardRect().adjusted(side * 1.12, side * 1.12, -side * 1.12, -side * 1.12);
        const QPointF centre = cellRect(cellOf(square % adapter_.board().size())).center();
        return QPointF(std::clamp(centre.x(), inner.left(), inner.right()),
                       std::clamp(centre.y(), inner.top(), inner.bottom()));
    };
    const std::optional<Journey>& journey = adapter_.journey();
    if (!journey || !walk_.running())
        return standingOn(adapter_.survey().token.square);
    const int steps =
        (journey->to.square - journey->from.square + adapter_.board().size()) % adapter_.board().size();
    const double walked = journey->from.square + walk_.value() * steps;
    const auto passed = static_cast<int>(walked);
    return standingOn(passed) + (standingOn(passed + 1) - standingOn(passed)) * (walked - passed);
}

void BoardView::paintOverlay(QPainter& painter) {
    const double side = cellSide();
    const QString legend = heat_ == Heat::Income  ? tr("Income a roll")
                           : heat_ == Heat::Exact ? tr("Exact share of rolls")
                                                  : tr("Simulated share of rolls");
    paintCentre(painter, boardRect().adjusted(side, side, -side, -side), adapter_, legend,
                groupColour(adapter_.selected()));
    GridView::paintOverlay(painter);
    drawFocusRing(painter, cellRect(cellOf(adapter_.selected())), 2);
    painter.setPen(QPen(colors().surface, side * 0.05));
    painter.setBrush(colors().blue);
    painter.drawEllipse(tokenPlace(), side * 0.19, side * 0.19);
}

void BoardView::keyPressEvent(QKeyEvent* event) {
    const int key = event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier) ? 0 : event->key();
    if (key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter) {
        emit rollRequested();
    } else if (const std::optional<Point> step = stepOfArrow(key)) {
        // An arrow that points into the middle crosses it.
        Point cell = cellOf(adapter_.selected()) + *step;
        while (gridSize().contains(cell) && !squareAt(cell))
            cell = cell + *step;
        adapter_.select(squareAt(cell).value_or(adapter_.selected()));
    } else {
        event->ignore();
    }
}

} // namespace parlor::campus
