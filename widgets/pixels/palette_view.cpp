#include "widgets/pixels/palette_view.h"

namespace parlor::pixels {

PaletteView::PaletteView(const CanvasAdapter& adapter) : adapter_(adapter) {
    constexpr int smallestSwatch = 10;
    constexpr int largestSwatch = 20;
    setAccessibleName(tr("Palette"));
    setGridSize(swatches);
    setGutter({});
    setCellLimits(smallestSwatch, largestSwatch);
    setFixedHeight(swatches.height * largestSwatch);
    connect(&adapter, &CanvasAdapter::canvasChanged, this, &GridView::refresh);
    connect(this, &GridView::currentCellChanged, this, &GridView::refresh);
}

QColor PaletteView::colourAt(Point cell) const {
    return QColor::fromRgb(adapter_.canvas().palette[swatches.indexOf(cell)]);
}

QString PaletteView::describeCell(Point cell) const {
    return colourAt(cell).name().toUpper();
}

QString PaletteView::nameCell(Point cell) const {
    return tr("colour %1").arg(swatches.indexOf(cell));
}

void PaletteView::paintCell(QPainter& painter, Point cell, const QRectF& area) {
    painter.fillRect(area, colourAt(cell));
}

void PaletteView::paintOverlay(QPainter& painter) {
    GridView::paintOverlay(painter);
    // Black within white stands out on every colour.
    const QRectF chosen = cellRect(currentCell());
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(Qt::white, 2));
    painter.drawRect(chosen);
    painter.setPen(QPen(Qt::black, 2));
    painter.drawRect(chosen.adjusted(2, 2, -2, -2));
}

} // namespace parlor::pixels
