#pragma once

#include "widgets/kit/theme.h"

#include <QVariantAnimation>
#include <QWidget>

namespace parlor {

/// Nothing is drawn more often.
inline constexpr double frameMilliseconds = 16;

/// A number that runs from 0 to 1 and repaints a widget as it goes. Paint from `value()`; the game itself
/// has already moved on, so input never waits.
class Tween {
public:
    explicit Tween(QWidget* widget, QEasingCurve::Type curve = QEasingCurve::OutCubic) : widget_(widget) {
        animation_.setStartValue(0.0);
        animation_.setEndValue(1.0);
        animation_.setEasingCurve(curve);
        QObject::connect(&animation_, &QVariantAnimation::valueChanged, widget,
                         qOverload<>(&QWidget::update));
        QObject::connect(&animation_, &QVariantAnimation::finished, widget, qOverload<>(&QWidget::update));
    }

    /// With reduced motion, or on a hidden widget, it is at its end at once.
    void start(int milliseconds) {
        stop();
        if (reducedMotion() || !widget_->isVisible())
            return;
        animation_.setDuration(milliseconds);
        animation_.start();
    }

    void stop() {
        animation_.stop();
        widget_->update();
    }

    [[nodiscard]] bool running() const { return animation_.state() == QAbstractAnimation::Running; }
    /// 1 whenever it is not running.
    [[nodiscard]] double value() const { return running() ? animation_.currentValue().toDouble() : 1.0; }

private:
    QWidget* widget_;
    QVariantAnimation animation_;
};

} // namespace parlor
