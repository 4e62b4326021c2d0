#include "widgets/mines/replay.h"

#include <algorithm>

namespace parlor::mines {

Replay::Replay() {
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &Replay::advance);
}

void Replay::start(History<Game> game) {
    game_ = std::move(game);
    game_->seek(0);
    schedule();
}

void Replay::stop() {
    timer_.stop();
    game_.reset();
}

void Replay::advance() {
    if (!game_->redo()) {
        stop();
        emit ended();
        return;
    }
    schedule();
    emit stepped(game_->steps()[game_->cursor() - 1].back().cell);
}

void Replay::schedule() {
    constexpr int shortestWait = 60;
    constexpr int longestWait = 900;
    const std::size_t next = game_->cursor();
    const auto timeOf = [&](std::size_t step) { return game_->steps()[step].back().milliseconds; };
    const bool isBetweenMoves = next > 0 && game_->canRedo();
    timer_.start(isBetweenMoves ? std::clamp(timeOf(next) - timeOf(next - 1), shortestWait, longestWait)
                                : longestWait);
}

} // namespace parlor::mines
