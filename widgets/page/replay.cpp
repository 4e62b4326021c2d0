#include "widgets/page/replay.h"

#include "widgets/kit/tween.h"

#include <algorithm>
#include <utility>

namespace parlor {

Replay::Replay() {
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &Replay::advance);
}

void Replay::start(Timeline& game, std::size_t from) {
    game_ = &game;
    game.seek(from);
    schedule();
}

void Replay::stop() {
    timer_.stop();
    game_ = nullptr;
}

void Replay::setPace(std::optional<double> pace) {
    if (std::exchange(pace_, pace) != pace && running())
        schedule();
}

void Replay::advance() {
    const std::size_t steps = std::max(1, qRound(pace_.value_or(0) * timer_.interval() / 1000));
    if (game_->cursor() < game_->size()) {
        game_->seek(std::min(game_->cursor() + steps, game_->size()));
        schedule();
    } else {
        stop();
    }
    emit moved();
}

void Replay::schedule() {
    using namespace std::chrono_literals;
    const std::size_t next = game_->cursor();
    if (pace_ == 0.0)
        timer_.stop();
    else if (pace_)
        timer_.start(qRound(std::max(1000 / *pace_, frameMilliseconds)));
    else
        timer_.start(std::chrono::round<std::chrono::milliseconds>(
            (next > 0 && next < game_->size()
                 ? std::clamp(game_->timeOf(next) - game_->timeOf(next - 1), 60ms, 900ms)
                 : 900ms) /
            speed_));
}

} // namespace parlor
