#include "widgets/page/playhead.h"

#include "widgets/kit/tween.h"

#include <algorithm>

namespace parlor {

Playhead::Playhead() {
    frames_.setTimerType(Qt::PreciseTimer);
    frames_.setInterval(qRound(frameMilliseconds));
    connect(&frames_, &QTimer::timeout, this, &Playhead::advance);
}

void Playhead::setLength(std::chrono::milliseconds length) {
    frames_.stop();
    length_ = length;
    time_ = {};
}

std::chrono::milliseconds Playhead::time() const {
    return std::min(std::chrono::floor<std::chrono::milliseconds>(time_), length_);
}

void Playhead::seek(std::chrono::milliseconds time) {
    time_ = std::clamp(time, {}, length_);
}

void Playhead::setRunning(bool isRunning) {
    if (isRunning) {
        if (time_ >= length_)
            time_ = {};
        sinceFrame_.start();
        frames_.start();
    } else {
        frames_.stop();
    }
}

void Playhead::advance() {
    time_ += speed_ * std::chrono::milliseconds(sinceFrame_.restart());
    if (time_ >= length_)
        frames_.stop();
    emit moved();
}

} // namespace parlor
