#include "tests/widgets/common/painted_text.h"

#include <QFontMetricsF>
#include <QImage>
#include <QPaintEngine>
#include <QPainter>

namespace parlor::test {
namespace {

class TextRecorder : public QPaintEngine {
public:
    explicit TextRecorder(const QRect& bounds) : QPaintEngine(AllFeatures), bounds_(bounds) {}

    [[nodiscard]] const QList<PaintedText>& texts() const { return texts_; }

    void drawTextItem(const QPointF& baseline, const QTextItem& item) override {
        constexpr double slack = 1.5;
        const QString text = item.text();
        const QFontMetricsF metrics(item.font());
        // A line may end in a space that hangs over its edge.
        const double width = item.width() - (text.endsWith(' ') ? metrics.horizontalAdvance(' ') : 0);
        const QRectF area(baseline.x(), baseline.y() - metrics.capHeight(), width, metrics.capHeight());
        const auto holds = [](const QRectF& outer, const QRectF& inner) {
            return outer.marginsAdded(QMarginsF() + slack).contains(inner);
        };
        const bool isWhole = holds(bounds_, painter()->worldTransform().mapRect(area)) &&
                             (!painter()->hasClipping() || holds(painter()->clipBoundingRect(), area));
        texts_.append({text, !isWhole && !text.trimmed().isEmpty()});
    }

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    void updateState(const QPaintEngineState& /*changed*/) override {}
    void drawPath(const QPainterPath& /*path*/) override {}
    void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
    void drawPolygon(const QPoint* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
    void drawPixmap(const QRectF& /*area*/, const QPixmap& /*pixmap*/, const QRectF& /*part*/) override {}
    void drawImage(const QRectF& /*area*/, const QImage& /*image*/, const QRectF& /*part*/,
                   Qt::ImageConversionFlags /*flags*/) override {}
    [[nodiscard]] Type type() const override { return User; }

private:
    QRectF bounds_;
    QList<PaintedText> texts_;
};

/// Measures as the widget does, so that fonts have the size that they have on the screen.
class RecordingDevice : public QPaintDevice {
public:
    explicit RecordingDevice(const QWidget& widget) : widget_(widget), recorder_(widget.rect()) {}

    [[nodiscard]] QPaintEngine* paintEngine() const override { return &recorder_; }
    [[nodiscard]] const QList<PaintedText>& texts() const { return recorder_.texts(); }

protected:
    [[nodiscard]] int metric(PaintDeviceMetric which) const override {
        switch (which) {
        case PdmWidth: return widget_.width();
        case PdmHeight: return widget_.height();
        case PdmDpiX:
        case PdmPhysicalDpiX: return widget_.logicalDpiX();
        case PdmDpiY:
        case PdmPhysicalDpiY: return widget_.logicalDpiY();
        case PdmDepth: return widget_.depth();
        case PdmDevicePixelRatioScaled: return static_cast<int>(devicePixelRatioFScale());
        default: return 1;
        }
    }

private:
    const QWidget& widget_;
    mutable TextRecorder recorder_;
};

} // namespace

QList<PaintedText> paintedText(QWidget& widget) {
    RecordingDevice device(widget);
    widget.render(&device, {}, {}, QWidget::RenderFlags());
    return device.texts();
}

} // namespace parlor::test
