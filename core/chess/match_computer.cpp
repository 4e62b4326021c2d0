// What the computer does: its moves, its answer to a draw, and its hints.

#include "core/chess/match.h"

#include "core/chess/coach/puzzle_setting.h"
#include "core/chess/human/pace.h"
#include "core/chess/play/reports.h"
#include "core/chess/play/uci_client.h"
#include "core/chess/rules/moves.h"
#include "core/chess/rules/names.h"
#include "core/chess/rules/notation.h"
#include "core/chess/rules/territory.h"

#include <algorithm>
#include <chrono>

namespace parlor::chess {

Task<Message> Match::seekDraw() {
    return makeTask(ComputerSide::weighDraw(history()), [this](bool accepts) {
        const Color side = history().turn();
        const bool asksComputer = history().seating().opponent != OpponentKind::Person;
        if ((asksComputer ? accepts : isDrawOffered()) || history().canClaimDraw()) {
            annotate(history().canClaimDraw() ? &GameHistory::claimDraw : &GameHistory::agreeDraw);
            return Message();
        }
        if (asksComputer)
            return Message("The draw is declined.");
        drawOfferedBy_ = side;
        announce();
        return Message("%1 offers a draw. %2 may accept it, or decline by moving.", nameOf(side),
                       nameOf(opposite(side)));
    });
}

std::optional<ComputerSide::Question> Match::replyDue() const {
    return history().awaitsComputer() && !isWaiting_ && !isReplay()
               ? std::optional(computer_.questionAt(history().tip()))
               : std::nullopt;
}

void Match::renewOpponent() {
    computer_.dismiss();
    announce();
}

Task<Message> Match::reply(std::chrono::milliseconds shortestPause) {
    constexpr std::chrono::milliseconds untimedThought(1500);
    const Seating& seats = history().seating();
    if (!computer_.isSeated())
        computer_.seat(seats.opponent == OpponentKind::OtherEngine
                           ? surroundings_.startOtherEngine()
                           : std::make_shared<OwnAnalyst>(characterOf(seats, rng().next())));
    SearchLimits limits;
    if (history().isClockRunning())
        limits.clock = TimeLeft{*timeLeft(history().turn()), history().clock().control().increment};
    else
        limits.moveTime = untimedThought;
    std::chrono::milliseconds pause = std::min(shortestPause, timeForOtherEngine(limits) / 2);
    if (pause.count() > 0 && seats.opponentsRating() && !isStage() && !history().hasGoal())
        pause = std::max(pause, humanPause(history().tree().gameAt(history().tip()),
                                           characterOf(seats, round().id), limits.clock));
    return think(limits, pause);
}

Task<Message> Match::think(const SearchLimits& limits, std::chrono::milliseconds pause) {
    return makeTask(computer_.think(history(), limits, pause), [this](const ComputerSide::Answer& answer) {
        if (!answer.failure.empty()) {
            // The time that a failed engine took is not charged to it.
            computer_.noteFailure(replyDue());
            announce();
        } else if (history().exercise() == nullptr && history().canClaimDraw() &&
                   answer.result.lines.front().score <= 0) {
            annotate(&GameHistory::claimDraw);
        } else {
            const Move squares = premove_;
            if (makeChessMove(Mover::Opponent, answer.result.bestMove()) && squares && history().isLive())
                play(findMove(history().position(), squares.from(), squares.to()));
        }
        return answer.failure;
    });
}

Task<Advice> Match::hint() {
    const std::span<const Move> rest = history().restOfSolution();
    const Move known = rest.empty() || history().cursor() != history().tip() ? Move() : rest.front();
    return helpWith([game = history().tree().gameAt(history().cursor()), known](const Progress& progress) {
        return known ? explainSolution(game, known, progress) : adviseMove(game, progress);
    });
}

bool Match::canHint() const {
    return history().acceptsMove() && hasLegalMove(history().position());
}

std::vector<Input> Match::playAsSolver(const std::set<std::string>& aims) {
    constexpr int mostMoves = 120;
    const SearchLimits limits{.nodes = 20'000};
    if (!history().isLive() || history().awaitsComputer() ||
        history().movesMadeBy(history().turn()) >= mostMoves)
        return {};
    const Game game = history().tree().gameAt(history().tip());
    const Move move = history().exercise() != nullptr ? history().restOfSolution().front()
                      : aims.contains("territory")    ? widestMove(game)
                                                      : solver_.think(game, limits, {}, {}).bestMove();
    play(move);
    if (!computer_.isSeated())
        computer_.seat(std::make_shared<OwnAnalyst>(characterOf(history().seating(), 0)));
    if (history().awaitsComputer())
        runNow(think(limits, {}));
    return {{{}, toSan(game.position(), move)}};
}

} // namespace parlor::chess
