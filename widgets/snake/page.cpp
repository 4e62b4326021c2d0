#include "widgets/snake/page.h"

#include "widgets/board/raster_view.h"
#include "widgets/kit/sounds.h"
#include "widgets/kit/tween.h"
#include "widgets/kit/wording.h"

#include <QCheckBox>
#include <QKeyEvent>
#include <QShortcut>

#include <algorithm>
#include <cmath>
#include <optional>

namespace parlor::snake {

Page::Page() : GamePage(std::make_unique<Match>()) {
    setBoard(board_);
    addControls();
    addKeys();
    setHelp(
        {tr("Steer the snake to the round food, which makes it longer. Walls, the crosses of poison and its "
            "own body kill it. Fill the whole board to win."),
         tr("Two turns can be typed ahead, so a U-turn needs no timing. With a mouse, click on the side of "
            "the snake to which it should turn."),
         tr("Classic speeds up with every fifth bite, and drops gold that scores more the sooner it is "
            "caught. "
            "The campaign's levels have three stars each: for the goal, for few steps, and for all the gold. "
            "The grey snake is the ghost of your best run on that board, and does no harm."),
         tr("In a duel the first to reach the goal wins, and a crash loses. Where heads meet, the longer "
            "snake wins. "
            "Of two players, green steers with WASD and amber with the arrows."),
         tr("The autopilot can take over at any moment, and any arrow key takes the snake back. It, hints "
            "and Undo mark a game as helped, and its length then does not count as a best.")},
        {{tr("Arrows", "the arrow keys") + ", WASD", tr("Steer")},
         {keyName(Qt::Key_Space), tr("Pause, or play again")},
         {"P", tr("Pause")},
         {"O", tr("Autopilot on and off")}});
    ticker_.setTimerType(Qt::PreciseTimer);
    connect(&ticker_, &QTimer::timeout, this, &Page::tick);
    connect(&job(), &Job::abandoned, this, [this] { halt(); });
    connect(&replay_, &Replay::moved, this, [this] { showGame(replay_.milliseconds()); });
    connect(board_, &BoardView::clickedTowards, this, [this](Direction direction) { steer(direction); });
    connect(board_, &BoardView::pauseKeyPressed, this, &Page::goOn);
}

void Page::addControls() {
    // Each notch of the slider doubles the speed.
    constexpr int hurryNotches = 9;
    Controls& controls = panel().controls();
    modePanel_ = ownGameOnly(controls.add(new ModePanel(match_)));
    connect(modePanel_, &ModePanel::chosen, this, [this] { perform(PageCommand::New); });
    connect(this, &GamePage::happened, this, [this](const GameEvent& event) {
        // The autopilot may eat many times a second.
        if (event.name == "grew" && !match_.isPiloted())
            playSound(Sound::Food);
    });
    connect(modePanel_, &ModePanel::dailyChosen, this, [this] {
        perform(PageCommand::Daily);
        halt();
    });
    pace_ = controls.addChoice(tr("Speed"),
                               {tr("One step a key"), tr("Slow"), tr("Normal"), tr("Fast"), tr("Frantic")},
                               [this](int pace) {
                                   isWaiting_ = !match_.isPiloted();
                                   board_->setFocus();
                                   match_.setPace(static_cast<Pace>(pace));
                               });
    autopilot_ = controls.addCheck(tr("Autopilot"), [this](bool isOn) { setAutopilot(isOn); });
    autopilot_->setToolTip(
        tr("The computer steers, and shows its plan. Any arrow key takes the snake back."));
    replayButton_ = makeButton(tr("Replay", "a button: watch the last game"), [this] { toggleReplay(); });
    replayButton_->setToolTip(tr("Watch the last game again"));
    raceButton_ =
        ownGameOnly(makeButton(tr("Race", "a button: race your best run"), [this] { match_.raceBestRun(); }));
    raceButton_->setToolTip(tr("Practise on the board of your best run, against its ghost"));
    controls.addRow({autopilot_, replayButton_, raceButton_});
    hurry_ = controls.addSlider(tr("Fast forward"), 0, hurryNotches, [this](int) { keepPace(); });
    hurry_->setPageStep(1);
}

/// These are shortcuts of the whole window while the page shows, so no control that was clicked keeps them.
void Page::addKeys() {
    constexpr std::array<std::array<Qt::Key, 2>, 4> keys{{{Qt::Key_Up, Qt::Key_W},
                                                          {Qt::Key_Right, Qt::Key_D},
                                                          {Qt::Key_Down, Qt::Key_S},
                                                          {Qt::Key_Left, Qt::Key_A}}};
    for (const Direction direction : directions) {
        const auto [arrow, letter] = keys[static_cast<std::size_t>(direction)];
        new QShortcut(letter, this, this, [this, direction] { steer(direction); });
        new QShortcut(arrow, this, this, [this, direction] {
            steer(direction, match_.choice().mode == Mode::TwoPlayers ? 1 : 0);
        });
    }
    (new QShortcut(Qt::Key_P, this, this, [this] { togglePause(); }))->setAutoRepeat(false);
    (new QShortcut(Qt::Key_O, this, autopilot_, &QCheckBox::click))->setAutoRepeat(false);
    // Lists and sliders take the focus only by the Tab key, and whoever gets there so needs their arrows.
    for (QWidget* control : findChildren<QWidget*>()) {
        if (control->focusPolicy() == Qt::TabFocus)
            control->installEventFilter(this);
    }
}

bool Page::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && stepOfArrow(static_cast<QKeyEvent*>(event)->key()))
        event->accept();
    return GamePage::eventFilter(watched, event);
}

void Page::halt() {
    isWaiting_ = true;
    replay_.stop();
    job().cancel();
    if (match_.isPiloted())
        match_.setPiloted(false);
    setPaused(false);
    if (isVisible())
        board_->setFocus();
}

void Page::steer(Direction direction, std::size_t snake) {
    if (replay_.running() || match_.isPiloted())
        halt();
    board_->setFocus();
    match_.turn(direction, snake);
    if (ticker_.isActive() && !isWaiting_)
        return;
    if (game().isOver() || direction == opposite(game().snakes()[snake].heading)) {
        showGame();
        return;
    }
    isWaiting_ = false;
    setPaused(false);
    match_.advance();
}

void Page::goOn() {
    if (!replay_.running() && game().isOver()) {
        if (can(PageCommand::New))
            match_.playOn();
    } else if (!replay_.running() && isWaiting_) {
        steer(game().heading());
    } else {
        togglePause();
    }
}

void Page::togglePause() {
    if (paused() || ticker_.isActive() || replay_.running())
        setPaused(!paused());
}

void Page::pausedChanged() {
    // Steps that are being planned must not be taken during a pause.
    if (match_.isPiloted())
        job().cancel();
    showGame();
}

void Page::setAutopilot(bool isOn) {
    if (isOn && game().isOver())
        goOn();
    halt();
    isWaiting_ = !isOn;
    match_.setPiloted(isOn);
    if (match_.isPiloted())
        fly(0);
}

void Page::hint() {
    halt();
    showGame();
    job().run({}, match_.hint(), [this](const Match::Hint& found) {
        board_->setPlan(found.plan);
        panel().say(toQString(found.text), Tone::Hint);
    });
}

void Page::toggleReplay() {
    const bool wasRunning = replay_.running();
    halt();
    if (!wasRunning && match_.lastGame() != nullptr)
        replay_.start(replayed_.emplace(*match_.lastGame()));
    showGame();
}

void Page::tick() {
    if (!match_.isPiloted())
        match_.advance();
    else if (!job().running())
        fly(std::max(1, qRound(stepsPerSecondNow() * ticker_.interval() / 1000)));
}

void Page::fly(int steps) {
    job().run({}, match_.fly(steps), [this](bool goesOn) {
        if (!goesOn) {
            setAutopilot(false);
            panel().say(
                tr("The autopilot finds no way to this food that it would survive. The snake is yours."),
                Tone::Warning);
        } else if (const Autopilot* autopilot = match_.autopilot()) {
            board_->setPlan(autopilot->plan());
        }
    });
}

double Page::stepsPerSecondNow() const {
    if (paused())
        return 0;
    if (!replay_.running() && !match_.isPiloted())
        return isWaiting_ || game().isOver() ? 0 : match_.speed();
    return std::ldexp(std::max(match_.speed(), stepsPerSecond(Pace::Normal)), hurry_->value());
}

void Page::keepPace() {
    const double speed = stepsPerSecondNow();
    replay_.setPace(speed);
    if (speed == 0 || replay_.running())
        ticker_.stop();
    else if (const int interval = qRound(std::max(1000 / speed, frameMilliseconds));
             !ticker_.isActive() || ticker_.interval() != interval)
        ticker_.start(interval);
}

void Page::showPosition(Change change) {
    constexpr int singleStepMilliseconds = 70;
    if (change == Change::Deal || change == Change::Seek)
        halt();
    keepPace();
    if (change == Change::Move || change == Change::Passing)
        showGame(ticker_.isActive() ? ticker_.interval() : singleStepMilliseconds);
    else if (change != Change::Round)
        showGame();
}

void Page::showGame(int glideMilliseconds) {
    const Autopilot* autopilot = match_.autopilot();
    if (replay_.running())
        board_->setGame(replayed_->current(), glideMilliseconds);
    else
        board_->setGame(game(), glideMilliseconds, match_.ghost());
    board_->setBanner(replay_.running() ? std::nullopt : commentary_.banner());
    board_->setPlan(autopilot != nullptr ? autopilot->plan() : std::vector<Point>());
    pace_->setCurrentIndex(static_cast<int>(match_.pace()));
    autopilot_->setChecked(match_.isPiloted());
    autopilot_->setEnabled(!game().isDuel());
    raceButton_->setEnabled(match_.bestRun() != nullptr && match_.ghost() == nullptr);
    if (const Mode mode = match_.choice().mode; !match_.isStage())
        raceButton_->setVisible(mode == Mode::Plain || mode == Mode::Classic);
    hurry_->parentWidget()->setVisible(match_.isPiloted() || replay_.running());
    replayButton_->setEnabled(match_.lastGame() != nullptr);
    replayButton_->setText(replay_.running() ? tr("Stop") : tr("Replay", "a button: watch the last game"));
    modePanel_->showMatch();
    showStatus();
    keepPace();
}

void Page::showStatus() {
    if (replay_.running()) {
        setStatus(tr("Length %1").arg(board_->game().length()),
                  tr("Replay: step %1 of %2").arg(replayed_->cursor()).arg(replayed_->size()));
        return;
    }
    const Autopilot* autopilot = match_.autopilot();
    QString detail = commentary_.aim();
    if (game().isOver())
        detail = can(PageCommand::New) ? commentary_.sequel() : tr("Length %1").arg(game().length());
    else if (paused())
        detail = tr("Paused: P or Space goes on");
    else if (isWaiting_)
        detail = game().steps() == 0 ? tr("Press an arrow key to start") : tr("Press an arrow key to go on");
    else if (autopilot != nullptr && autopilot->aim() != Autopilot::Aim::Food)
        detail = autopilot->aim() == Autopilot::Aim::Escape ? tr("Autopilot: looking for a way out")
                                                            : tr("Autopilot: waiting for a safe way");
    setStatus(commentary_.heading(), detail);
}

void Page::showResult(const Conclusion& conclusion) {
    const bool isRecord = conclusion.isRecord;
    const QString text = commentary_.result();
    panel().say(isRecord ? tr("%1 That is your best yet.").arg(text) : text,
                isRecord || conclusion.result.outcome == Outcome::Won ? Tone::Good : Tone::Plain);
}

void Page::hideEvent(QHideEvent* /*event*/) {
    if (ticker_.isActive() || replay_.running())
        setPaused(true);
}

} // namespace parlor::snake
