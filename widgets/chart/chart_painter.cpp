#include "widgets/chart/chart_painter.h"

#include "widgets/kit/painting.h"
#include "widgets/kit/wording.h"

#include <QFontInfo>
#include <QLocale>
#include <QRectF>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace parlor {
namespace {

constexpr double chartPadding = 12;
constexpr double swatchWidth = 22;

/// The smallest 1, 2 or 5 times a power of ten that is at least `least`.
double roundStep(double least) {
    const double power = std::pow(10, std::floor(std::log10(least)));
    const double leading = least / power;
    return power * (leading <= 1 ? 1 : leading <= 2 ? 2 : leading <= 5 ? 5 : 10);
}

double valueAt(const Series& series, int place) {
    return place < std::ssize(series.values) ? series.values[place] : NAN;
}

QPolygonF triangleAt(QPointF tip, double height) {
    return QPolygonF({tip, tip + QPointF(height * 0.6, height), tip + QPointF(-height * 0.6, height)});
}

/// How many named series of its kind come before this one.
std::size_t placeAmongItsKind(const ChartData& chart, const Series& series) {
    return static_cast<std::size_t>(std::count_if(chart.series.data(), &series, [&](const Series& other) {
        return other.kind == series.kind && !other.name.isEmpty();
    }));
}

/// Each line has dashes of its own, so that colour is not the only way to its name.
QPen linePen(const ChartData& chart, const Series& series) {
    static const std::array<QList<double>, 3> plain{{{}, {1, 1}, {4, 1, 1, 1, 1, 1}}};
    static const std::array<QList<double>, 3> dashed{{{4, 2}, {4, 1.5, 1, 1.5}, {1.5, 3}}};
    QPen pen(colors().*series.ink, 2, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
    pen.setDashPattern((series.kind == Series::Kind::DashedLine
                            ? dashed
                            : plain)[placeAmongItsKind(chart, series) % plain.size()]);
    return pen;
}

/// The same for bars that stand side by side: all but the first are hatched.
void drawBar(QPainter& painter, const QRectF& bar, const QColor& ink, std::size_t lane) {
    constexpr std::array hatchings{Qt::NoBrush, Qt::BDiagPattern, Qt::HorPattern, Qt::DiagCrossPattern};
    if (bar.width() < 6)
        painter.fillRect(bar, ink);
    else
        drawRounded(painter, bar, 2, ink);
    if (const Qt::BrushStyle hatching = hatchings[lane % hatchings.size()]; hatching != Qt::NoBrush)
        painter.fillRect(bar.adjusted(1, 1, -1, -1), QBrush(colors().surface, hatching));
}

void drawSymbol(QPainter& painter, const Series& series, QPointF at) {
    painter.setPen(series.kind == Series::Kind::Dots ? QPen(colors().surface, 1.2) : QPen(Qt::NoPen));
    painter.setBrush(colors().*series.ink);
    if (series.kind == Series::Kind::Up || series.kind == Series::Kind::Down)
        painter.drawPolygon(triangleAt(at, series.kind == Series::Kind::Up ? 9 : -9));
    else
        painter.drawEllipse(at, 4, 4);
}

} // namespace

ChartPainter::ChartPainter(const ChartData& data, ChartRange range, const QRectF& area, double leftMargin)
    : data_(data), range_{range.first, std::max(range.count, 1.0)}, area_(area), font_(scaledFont(0.92)),
      metrics_(font_), begin_(std::max(0, static_cast<int>(range_.first) - 1)),
      end_(std::min(data.placeCount(), static_cast<int>(range_.first + range_.count) + 2)) {
    const double row = metrics_.height();
    double legendHeight = row;
    for (const QRectF& entry : layOutLegend())
        legendHeight = std::max(legendHeight, entry.bottom() - area.top() - chartPadding);
    plot_ = area.adjusted(0, chartPadding + legendHeight + row * 0.8, -chartPadding,
                          -chartPadding - row * (data.xTitle.isEmpty() ? 1 : 2));
    if (data.hasUprightLabels)
        plot_.setBottom(area.bottom() - std::min(9 * row, area.height() * 0.3));
    fitYAxis();
    const double labelWidth =
        std::max(metrics_.horizontalAdvance(yLabel(highest_)), metrics_.horizontalAdvance(yLabel(lowest_)));
    plot_.setLeft(area.left() + std::max(leftMargin, chartPadding + labelWidth + 8));
}

void ChartPainter::fitYAxis() {
    double low = std::numeric_limits<double>::infinity();
    double high = -low;
    const auto include = [&](double value) {
        if (std::isfinite(value)) {
            low = std::min(low, value);
            high = std::max(high, value);
        }
    };
    for (const Series& series : data_.series) {
        if (series.kind == Series::Kind::Bars || series.kind == Series::Kind::Area)
            include(0);
        for (int place = begin_; place < end_; ++place) {
            include(valueAt(series, place));
            if (place < std::ssize(series.candles)) {
                include(series.candles[place].low);
                include(series.candles[place].high);
            }
        }
    }
    const double headroom = high > low ? (high - low) * 0.05 : 1;
    lowest_ = data_.yLowest.value_or(!std::isfinite(low) || low == 0 ? 0 : low - headroom);
    highest_ = data_.yHighest.value_or(std::isfinite(high) ? high + headroom : 1);
    if (highest_ <= lowest_)
        highest_ = lowest_ + 1;
    yStep_ = roundStep((highest_ - lowest_) / std::max(3.0, plot_.height() / (metrics_.height() * 2.4)));
}

double ChartPainter::xOf(double place) const {
    return plot_.left() + (place + 0.5 - range_.first) * slotWidth();
}

double ChartPainter::placeAt(double x) const {
    return range_.first + (x - plot_.left()) / slotWidth();
}

double ChartPainter::yOf(double value) const {
    return plot_.bottom() - (value - lowest_) / (highest_ - lowest_) * plot_.height();
}

QString ChartPainter::yLabel(double value) const {
    const int decimals = std::clamp(static_cast<int>(-std::floor(std::log10(yStep_))), 0, 9);
    return localNumeral(QLocale(QLocale::English).toString(value + 0.0, 'f', decimals)) + data_.ySuffix;
}

void ChartPainter::paint(QPainter& painter) const {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(font_);
    drawCard(painter, area_);
    if (end_ <= begin_ || plot_.isEmpty()) {
        painter.setPen(colors().muted);
        painter.drawText(area_.marginsRemoved(QMarginsF() + chartPadding), Qt::AlignCenter | Qt::TextWordWrap,
                         data_.emptyText);
        return;
    }
    paintAxes(painter);
    paintLegend(painter);
    painter.save();
    painter.setClipRect(plot_.adjusted(0, -10, 0, 4));
    const auto laneCount =
        static_cast<int>(std::ranges::count(data_.series, Series::Kind::Bars, &Series::kind));
    int lane = 0;
    for (const Series& series : data_.series) {
        switch (series.kind) {
        case Series::Kind::Bars: paintBars(painter, series, lane++, laneCount); break;
        case Series::Kind::Candles: paintCandles(painter, series); break;
        case Series::Kind::Dots:
        case Series::Kind::Up:
        case Series::Kind::Down: paintPoints(painter, series); break;
        default: paintLine(painter, series);
        }
    }
    painter.restore();
}

void ChartPainter::paintAxes(QPainter& painter) const {
    const double row = metrics_.height();
    painter.setPen(colors().muted);
    const double firstTick = std::ceil(lowest_ / yStep_);
    const int tickCount = static_cast<int>(std::floor(highest_ / yStep_) - firstTick) + 1;
    for (int tick = 0; tick < tickCount; ++tick) {
        const double value = (firstTick + tick) * yStep_;
        const double y = std::round(yOf(value));
        drawRule(painter, QRectF(plot_.left(), y, plot_.width(), 1),
                 value == 0 ? colors().line : withAlpha(colors().hairline, 0.7));
        painter.drawText(QRectF(area_.left(), y - row / 2, plot_.left() - area_.left() - 8, row),
                         Qt::AlignRight | Qt::AlignVCenter, yLabel(value));
    }
    if (data_.hasUprightLabels)
        return paintUprightLabels(painter);
    double widest = 0;
    for (int place = begin_; place < end_; place += std::max(1, (end_ - begin_) / 20))
        widest = std::max({widest, metrics_.horizontalAdvance(data_.xLabel(place)),
                           metrics_.horizontalAdvance(data_.xLabel(end_ - 1))});
    const int every = static_cast<int>(roundStep(std::max(1.0, (widest + 10) / slotWidth())));
    for (int place = (begin_ + every - 1) / every * every; place < end_; place += every) {
        const QRectF label(xOf(place) - widest / 2, plot_.bottom() + 4, widest, row);
        if (xOf(place) >= plot_.left() && xOf(place) <= plot_.right() && area_.contains(label))
            painter.drawText(label, Qt::AlignCenter | Qt::TextDontClip, data_.xLabel(place));
    }
    painter.drawText(QRectF(plot_.left(), plot_.bottom() + 4 + row, plot_.width(), row), Qt::AlignCenter,
                     data_.xTitle);
}

void ChartPainter::paintUprightLabels(QPainter& painter) const {
    const double length = area_.bottom() - plot_.bottom() - chartPadding;
    const int every = static_cast<int>(std::ceil(metrics_.ascent() * 0.85 / slotWidth()));
    painter.save();
    painter.rotate(-90);
    constexpr int smallestLetters = 7;
    const QFont usual = fontOfHeight(QFontInfo(painter.font()).pixelSize());
    for (int place = begin_; place < end_; place += every) {
        const QString label = data_.xLabel(place);
        QFont font = fittedFont(usual, label, length);
        font.setPixelSize(std::max(font.pixelSize(), smallestLetters));
        painter.setFont(font);
        painter.drawText(QRectF(-plot_.bottom() - 4 - length, xOf(place) - metrics_.height(), length,
                                2 * metrics_.height()),
                         Qt::AlignRight | Qt::AlignVCenter,
                         QFontMetricsF(font).elidedText(label, Qt::ElideRight, length));
    }
    painter.restore();
}

std::vector<QRectF> ChartPainter::layOutLegend() const {
    const QRectF inside = area_.marginsRemoved(QMarginsF() + chartPadding);
    std::vector<QRectF> entries;
    double total = -chartPadding;
    for (const Series& series : data_.series) {
        const bool isListed =
            !series.name.isEmpty() && series.kind != Series::Kind::Candles && series.name != data_.yTitle;
        const double width = isListed ? swatchWidth + 4 + metrics_.horizontalAdvance(series.name) : 0;
        entries.emplace_back(0, 0, width, metrics_.height());
        total += isListed ? width + chartPadding : 0;
    }
    const double titleEnd =
        inside.left() +
        (data_.yTitle.isEmpty() ? 0 : metrics_.horizontalAdvance(data_.yTitle) + chartPadding);
    QPointF next(std::max(titleEnd, inside.right() - total), inside.top());
    for (QRectF& entry : entries) {
        if (entry.isEmpty())
            continue;
        if (next.x() > inside.left() && next.x() + entry.width() > inside.right() + 1)
            next = {inside.left(), next.y() + entry.height()};
        entry.moveTo(next);
        next.rx() += entry.width() + chartPadding;
    }
    return entries;
}

void ChartPainter::paintLegend(QPainter& painter) const {
    painter.setPen(colors().muted);
    painter.drawText(area_.marginsRemoved(QMarginsF() + chartPadding), Qt::AlignTop, data_.yTitle);
    const std::vector<QRectF> entries = layOutLegend();
    for (std::size_t i = 0; i < entries.size(); ++i) {
        const Series& series = data_.series[i];
        const QRectF& entry = entries[i];
        if (entry.isEmpty())
            continue;
        const QPointF middle(entry.left() + swatchWidth / 2, entry.center().y());
        if (series.kind == Series::Kind::Bars || series.kind == Series::Kind::Area) {
            drawBar(painter, QRectF(middle - QPointF(7, 7), QSizeF(14, 14)), colors().*series.ink,
                    placeAmongItsKind(data_, series));
        } else if (series.kind == Series::Kind::Line || series.kind == Series::Kind::DashedLine) {
            painter.setPen(linePen(data_, series));
            painter.drawLine(QLineF(entry.left(), middle.y(), entry.left() + swatchWidth, middle.y()));
        } else {
            drawSymbol(painter, series,
                       middle + QPointF(0, series.kind == Series::Kind::Up     ? -4
                                           : series.kind == Series::Kind::Down ? 4
                                                                               : 0));
        }
        painter.setPen(colors().text);
        painter.drawText(entry.adjusted(swatchWidth + 4, 0, 0, 0), Qt::AlignVCenter | Qt::TextDontClip,
                         series.name);
    }
}

void ChartPainter::paintBars(QPainter& painter, const Series& series, int lane, int laneCount) const {
    const double group = slotWidth() < 4 ? slotWidth() : std::min(slotWidth() * 0.76, 64.0 * laneCount);
    const double width = group / laneCount;
    for (int place = begin_; place < end_; ++place) {
        const double value = valueAt(series, place);
        if (std::isnan(value) || value == 0)
            continue;
        const QRectF bar = QRectF(xOf(place) - group / 2 + lane * width, yOf(value), std::max(width, 1.0),
                                  yOf(0) - yOf(value))
                               .normalized();
        drawBar(painter, bar, colors().*series.ink, static_cast<std::size_t>(lane));
    }
}

void ChartPainter::paintLine(QPainter& painter, const Series& series) const {
    QPolygonF run;
    const auto finishRun = [&] {
        if (series.kind == Series::Kind::Area && run.size() > 1) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(withAlpha(colors().*series.ink, 0.18));
            painter.drawPolygon(QPolygonF(run)
                                << QPointF(run.back().x(), yOf(0)) << QPointF(run.front().x(), yOf(0)));
        }
        // The inks are about equally dark, so a line needs an edge to be seen over bars.
        if (std::ranges::count(data_.series, Series::Kind::Bars, &Series::kind) > 0) {
            painter.setPen(QPen(colors().surface, 4, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
            painter.drawPolyline(run);
        }
        painter.setPen(linePen(data_, series));
        if (run.size() == 1)
            drawSymbol(painter, series, run.front());
        else
            painter.drawPolyline(run);
        run.clear();
    };
    // Stroking is slow, and more than a point a pixel would not show.
    const int stride = std::max(1, static_cast<int>(1 / slotWidth()));
    for (int place = begin_; place < end_; place += stride) {
        if (const double value = valueAt(series, place); std::isfinite(value))
            run.append({xOf(place), yOf(value)});
        else if (!run.empty())
            finishRun();
    }
    finishRun();
}

void ChartPainter::paintPoints(QPainter& painter, const Series& series) const {
    for (int place = begin_; place < end_; ++place) {
        if (const double value = valueAt(series, place); std::isfinite(value))
            drawSymbol(painter, series, {xOf(place), yOf(value)});
    }
}

void ChartPainter::paintCandles(QPainter& painter, const Series& series) const {
    const double reach = std::min(std::floor(slotWidth() * 0.35), 8.0);
    for (int place = begin_; place < std::min<std::ptrdiff_t>(end_, std::ssize(series.candles)); ++place) {
        const Candle& candle = series.candles[place];
        const bool rose = candle.close >= candle.open;
        const QColor ink = rose ? colors().green : colors().red;
        const double x = std::floor(xOf(place));
        drawRule(painter, QRectF(x, yOf(candle.high), 1, yOf(candle.low) - yOf(candle.high)), ink);
        const double top = std::round(yOf(std::max(candle.open, candle.close)));
        const double bottom = std::round(yOf(std::min(candle.open, candle.close)));
        const QRectF body = onPixels(painter, {x - reach, top, 2 * reach + 1, std::max(1.0, bottom - top)});
        painter.fillRect(body, ink);
        // Rising candles are hollow, so that colour is not the only sign.
        if (rose && reach >= 1 && body.height() > 2)
            painter.fillRect(onPixels(painter, body.adjusted(1, 1, -1, -1)), colors().surface);
    }
}

void ChartPainter::paintMarker(QPainter& painter, int place, std::optional<QPointF> pointer) const {
    const double x = std::floor(xOf(place));
    if (place >= end_ || x < plot_.left() || x > plot_.right())
        return;
    painter.fillRect(QRectF(x, plot_.top(), 1, plot_.height()), colors().line);
    if (!pointer)
        return;
    if (plot_.contains(*pointer))
        painter.fillRect(QRectF(plot_.left(), std::floor(pointer->y()), plot_.width(), 1),
                         withAlpha(colors().line, 0.5));
    const QString text = data_.readOut(place).join('\n');
    // With large text the lines may be taller than the chart.
    QFont font = fontOfHeight(QFontInfo(font_).pixelSize());
    const auto measure = [&] {
        return QFontMetricsF(font).boundingRect(area_, Qt::AlignLeft, text).marginsAdded({8, 6, 8, 6});
    };
    while (font.pixelSize() > 1 &&
           (measure().height() > area_.height() - 4 || measure().width() > area_.width() - 4))
        font.setPixelSize(font.pixelSize() - 1);
    QRectF box = measure();
    const double left = x + 12 + box.width() < area_.right() ? x + 12 : x - 12 - box.width();
    box.moveTo(std::max(area_.left() + 2, left),
               std::max(area_.top() + 2, std::min(plot_.top(), area_.bottom() - box.height() - 2)));
    drawRounded(painter, box, 6, withAlpha(colors().window, 0.95), colors().hairline);
    painter.setFont(font);
    painter.setPen(colors().text);
    painter.drawText(box.adjusted(8, 6, 0, 0), Qt::AlignLeft, text);
}

} // namespace parlor
