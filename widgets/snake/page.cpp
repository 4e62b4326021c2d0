#include "widgets/snake/page.h"

#include "core/snake/board_text.h"

#include <algorithm>

namespace parlor::snake {
namespace {

/// However fast the autopilot is asked to go, the window gets the rest of each frame.
constexpr int longestBurstMilliseconds = 8;
/// The autopilot's steps come too fast to save one by one.
constexpr int autopilotSaveMilliseconds = 250;
constexpr int singleStepMilliseconds = 70;

} // namespace

Page::Page() : GamePage({.hasClock = false, .isRealTime = true}) {
    setBoard(board_);
    addControls();
    addKeys();
    ticker_.setTimerType(Qt::PreciseTimer);
    connect(&ticker_, &QTimer::timeout, this, &Page::tick);
    connect(&adapter_, &Adapter::grew, this, &Page::followGrowth);
    connect(board_, &BoardView::clickedTowards, this, &Page::steer);
    connect(board_, &BoardView::pauseKeyPressed, this, &Page::togglePause);
    sinceSave_.start();
}

void Page::newGame() {
    Rng rng(freshSeed());
    try {
        session().deal(rng);
    } catch (const InputError& error) {
        panel().say(toQString(error.message()), Tone::Error);
        return;
    }
    begin();
}

void Page::begin() {
    bestBefore_ = session().best();
    halt();
    beginRound();
    showGame();
}

/// Leaves the snake standing, in the player's hands.
void Page::halt() {
    isWaiting_ = true;
    replay_.reset();
    adapter_.setAutopilot(false);
    setPaused(false);
    if (isVisible())
        board_->setFocus();
}

void Page::seek(int cursor) {
    if (round().started)
        noteHelp();
    session().recording().seek(cursor);
    halt();
    showGame();
}

void Page::steer(Direction direction) {
    if (replay_ || adapter_.autopilot() != nullptr)
        halt();
    board_->setFocus();
    if (game().isOver()) {
        showGame();
        return;
    }
    adapter_.turn(direction);
    const bool wasStill = !ticker_.isActive() || isWaiting_;
    if (wasStill && direction != opposite(game().heading())) {
        isWaiting_ = false;
        ticker_.stop();
        setPaused(false);
        takeSteps(1);
    } else if (wasStill) {
        showGame();
    }
}

void Page::togglePause() {
    if (!replay_ && game().isOver())
        perform(PageCommand::New);
    else if (!replay_ && isWaiting_)
        steer(game().heading());
    else
        setPaused(!paused());
}

void Page::setAutopilot(bool isOn) {
    if (isOn && game().isOver())
        perform(PageCommand::New);
    halt();
    if (isOn && !game().isOver()) {
        adapter_.setAutopilot(true);
        isWaiting_ = false;
        noteHelp();
        noteMove();
    }
    showGame();
    noteChange();
}

void Page::hint() {
    halt();
    noteHelp();
    showGame();
    const Autopilot autopilot(game());
    const std::vector<Point> plan = autopilot.plan();
    board_->setPlan(plan);
    if (autopilot.aim() == Autopilot::Aim::Food)
        panel().say(
            tr("The bold line reaches the food in %1 steps. The faint one leads on to your tail, so you "
               "cannot be shut in.")
                .arg(std::ranges::find(plan, *game().food()) - plan.begin()),
            Tone::Hint);
    else if (autopilot.aim() != Autopilot::Aim::Escape)
        panel().say(tr("There is no safe way to the food yet. The line follows your tail until there is."),
                    Tone::Hint);
    else if (plan.size() > 1)
        panel().say(tr("You are cut off from your tail. The line plays for time, until the body moves away."),
                    Tone::Hint);
    else
        panel().say(tr("Every step from here is fatal. Undo takes steps back."), Tone::Hint);
}

void Page::toggleReplay() {
    const bool wasRunning = replay_.has_value();
    halt();
    if (!wasRunning && session().lastGame() != nullptr) {
        replay_ = *session().lastGame();
        replay_->seek(0);
    }
    showGame();
    noteChange();
}

void Page::tick() {
    const int steps = std::max(1, qRound(stepsPerSecondNow() * ticker_.interval() / 1000));
    if (!replay_) {
        takeSteps(steps);
    } else if (replay_->cursor() < replay_->size()) {
        replay_->seek(replay_->cursor() + steps);
        showGame(ticker_.interval());
    } else {
        toggleReplay();
    }
}

void Page::takeSteps(int steps) {
    const Autopilot* autopilot = adapter_.autopilot();
    const auto hasGivenUp = [&] {
        return autopilot != nullptr && autopilot->aim() == Autopilot::Aim::GiveUp;
    };
    QElapsedTimer burst;
    burst.start();
    do {
        adapter_.step();
    } while (--steps > 0 && !game().isOver() && !hasGivenUp() && burst.elapsed() < longestBurstMilliseconds);

    if (autopilot == nullptr || sinceSave_.elapsed() > autopilotSaveMilliseconds) {
        sinceSave_.start();
        noteMove();
    }
    if (game().isOver()) {
        finish();
    } else if (hasGivenUp()) {
        setAutopilot(false);
        panel().say(tr("The autopilot finds no way to this food that it would survive. The snake is yours."),
                    Tone::Warning);
    }
    keepPace();
    showGame(ticker_.isActive() ? ticker_.interval() : singleStepMilliseconds);
}

Facts Page::facts() const {
    return {{"length", game().length()}, {"steps", game().steps()}};
}

void Page::followGrowth() {
    if (!round().helped && !round().over)
        session().recordBest();
    raiseEvent("grew", facts());
}

void Page::finish() {
    adapter_.setAutopilot(false);
    const bool isWon = game().state() == State::Won;
    const std::string level = session().ranking().empty() ? "set-board" : session().ranking();
    finishRound(isWon ? Outcome::Won : Outcome::Lost, QString::fromStdString(level), facts());
    const bool isBest = !round().helped && session().best() > bestBefore_;
    QString text = tr("Length %1 in %2 steps.").arg(game().length()).arg(locale().toString(game().steps()));
    if (isBest)
        text = tr("%1 That is your best yet.").arg(text);
    panel().say(text, isWon || isBest ? Tone::Good : Tone::Plain);
}

void Page::hideEvent(QHideEvent* /*event*/) {
    if (ticker_.isActive())
        setPaused(true);
}

void Page::restoreState(const Json& state) {
    Session restored = Session::fromJson(state);
    restored.keepBestsOf(session());
    session() = std::move(restored);
    settingsPanel_->showSettings();
    bestBefore_ = session().best();
    halt();
    showGame();
}

void Page::importDocument(const Document& document) {
    session().begin(readBoard(document.bytes));
    begin();
}

void Page::importChallenge(const std::string& board, const Json& options) {
    const Setup setup = readBoard(board);
    if (options.contains("pace"))
        session().setPace(readEnum<Pace>(options, "pace", paceNames));
    session().begin(setup);
    settingsPanel_->hide();
    begin();
}

std::string Page::boardText() const {
    return writeBoard(game());
}

} // namespace parlor::snake
