#include "widgets/kit/playback_bar.h"

#include "widgets/kit/painting.h"
#include "widgets/kit/tween.h"

#include <cmath>

namespace parlor {
namespace {

constexpr int speedNotches = 100;

} // namespace

PlaybackBar::PlaybackBar(double initial, double fastest, QWidget* parent)
    : Controls(parent), fastest_(fastest) {
    run_ = makeButton(tr("Run"), [this] { setRunning(!running()); }, "common/icons/play");
    addRow({run_, makeButton(tr("Step"), [this] { step(); }, "common/icons/step")});
    speed_ = addSlider(tr("Speed"), 0, speedNotches, [this](int) { followSpeed(); });
    speed_->setValue(qRound(speedNotches * std::log(initial) / std::log(fastest)));
    followSpeed();
    connect(&timer_, &QTimer::timeout, this, &PlaybackBar::tick);
}

double PlaybackBar::stepsPerSecond() const {
    return std::pow(fastest_, 1.0 * speed_->value() / speedNotches);
}

void PlaybackBar::followSpeed() {
    timer_.setInterval(qCeil(qMax(frameMilliseconds, 1000 / stepsPerSecond())));
}

void PlaybackBar::setRunning(bool running) {
    if (running == timer_.isActive())
        return;
    if (running)
        timer_.start();
    else
        timer_.stop();
    run_->setText(running ? tr("Pause") : tr("Run"));
    run_->setIcon(themedIcon(running ? "common/icons/pause" : "common/icons/play"));
    emit runningChanged(running);
}

void PlaybackBar::step() {
    setRunning(false);
    emit advance(1);
}

void PlaybackBar::tick() {
    // Steps are owed by the timer's interval, not by the time that passed, so slow steps cannot snowball.
    owed_ += stepsPerSecond() * timer_.interval() / 1000;
    const int steps = static_cast<int>(owed_);
    owed_ -= steps;
    if (steps > 0)
        emit advance(steps);
}

void PlaybackBar::hideEvent(QHideEvent* /*event*/) {
    setRunning(false);
}

} // namespace parlor
