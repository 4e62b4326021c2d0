#include "widgets/mines/adapter.h"

#include "core/mines/dealer.h"

#include <climits>

namespace parlor::mines {

void Adapter::play(std::vector<Move> moves, std::chrono::milliseconds time) {
    for (Move& move : moves)
        move.milliseconds = static_cast<int>(std::min<std::int64_t>(time.count(), INT_MAX));
    const Move last = moves.back();
    const bool isBlockedByFlag = moves.size() == 1 && game().cover(last.cell) == Cover::Flag;
    if (game().isDealt() || last.kind != Move::Kind::Open || isBlockedByFlag) {
        playDealt(moves);
        return;
    }

    const Settings settings = session_.settings();
    const auto layMines = [settings, start = last.cell](const Progress& progress) {
        Rng rng(freshSeed());
        auto field = deal(settings, start, rng, progress);
        if (!field)
            throw InputError(noBoardMessage(settings));
        return std::move(*field);
    };
    const auto begin = [this, settings, moves](Minefield field) {
        session_.layMines(std::move(field), moves.back().cell, settings.promise);
        playDealt(moves);
    };
    dealing_.cancel();
    if (settings.promise == Promise::NoGuess)
        dealing_.start(tr("Laying mines that need no guess"), layMines, begin);
    else
        begin(layMines({}));
}

void Adapter::playDealt(const std::vector<Move>& moves) {
    if (session_.play(moves))
        emit moved(moves.back().cell);
}

} // namespace parlor::mines
