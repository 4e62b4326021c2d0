// What the solver does for the Minesweeper page. It is only ever handed what the player sees.
#include "widgets/mines/page.h"

#include "core/mines/review.h"
#include "core/mines/solver/layout_counter.h"

namespace parlor::mines {

void Page::hint() {
    if (board_->hint()) {
        playByHand(movesFor(*board_->hint(), game().sight()));
        return;
    }
    const auto showHint = [this](const Hint& found) {
        board_->setHint(found);
        panel().say(tr("%1 Hint again plays it.").arg(toQString(found.text)), Tone::Hint);
        showStatus();
    };
    computer_->setRunning(false);
    if (!game().isDealt()) {
        const Message text("The first click is safe anywhere, and this cell is a good place for it.");
        showHint({Hint::Kind::Safe, bestStart(session().settings()), {}, {}, text});
        return;
    }
    job().start(
        tr("Looking for a hint"), [sight = game().sight()](const JobContext&) { return findHint(sight); },
        [this, showHint](const Hint& found) {
            noteHelp();
            showHint(found);
        });
}

void Page::showOdds() {
    const Game& shown = board_->game();
    risk_->parentWidget()->setVisible(odds_->isChecked());
    if (!odds_->isChecked() || !shown.isDealt() || shown.isOver()) {
        oddsJob_.cancel();
        board_->setChances({});
        showRisk(board_->currentCell());
        return;
    }
    if (!replay_.running() && !round().helped) {
        noteHelp();
        showStatus();
    }
    oddsJob_.start(
        tr("Counting layouts"),
        [numbers = shown.sight().numbers](const JobContext&) { return mineChances(numbers); },
        [this](std::vector<double> chances) {
            board_->setChances(std::move(chances));
            showRisk(board_->hoveredCell().value_or(board_->currentCell()));
        });
}

void Page::showRisk(Point cell) {
    const auto chance = board_->chanceAt(cell);
    risk_->setText(chance ? tr("%1%").arg(locale().toString(100 * *chance, 'f', 3)) : QString("–"));
}

void Page::explainLoss() {
    job().start(
        tr("Looking back"),
        [history = session().history()](const JobContext&) mutable {
            const Game after = history.current();
            history.undo();
            return reviewLoss(history.current(), after);
        },
        [this](const Review& review) {
            board_->setTickedCells(review.safeCells);
            panel().say(toQString(review.text), Tone::Warning);
        });
}

void Page::playByComputer(int steps) {
    if (replay_.running())
        toggleReplay();
    if (game().isOver() && can(PageCommand::New)) {
        const bool wasRunning = computer_->running();
        perform(PageCommand::New);
        computer_->setRunning(wasRunning);
    }
    if (job().running() || game().isOver())
        return;
    noteHelp();
    if (!game().isDealt()) {
        const Point start = bestStart(session().settings());
        adapter_.play({{Move::Kind::Unmark, start}, {Move::Kind::Open, start}}, round().elapsed);
        return;
    }
    // An opening may have uncovered cells that were still to come.
    std::erase_if(planned_, [this](const Move& move) { return game().cover(move.cell) == Cover::Open; });
    if (planned_.empty()) {
        job().start(
            tr("Thinking"),
            [sight = game().sight(), last = board_->currentCell()](const JobContext&) {
                return planMoves(sight, last);
            },
            [this, steps](const std::vector<Move>& moves) {
                planned_.assign(moves.begin(), moves.end());
                playByComputer(steps);
            });
        return;
    }
    for (; steps > 0 && !planned_.empty(); --steps) {
        const Move move = planned_.front();
        planned_.pop_front();
        board_->setCurrentCell(move.cell);
        if (game().cover(move.cell) != Cover::Open)
            adapter_.play({move}, round().elapsed);
    }
}

void Page::toggleReplay() {
    const bool wasRunning = replay_.running();
    job().cancel();
    showAfresh();
    if (!wasRunning && session().lastGame() != nullptr) {
        replay_.start(*session().lastGame());
        showGame();
    }
    noteChange();
}

} // namespace parlor::mines
