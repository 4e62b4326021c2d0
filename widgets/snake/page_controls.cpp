// The Snake page's side panel, keys and pace.
#include "widgets/snake/page.h"

#include <QKeyEvent>
#include <QShortcut>
#include <cmath>

namespace parlor::snake {
namespace {

/// Each notch of the slider doubles the speed.
constexpr int hurryNotches = 9;
constexpr double frameMilliseconds = 16;

} // namespace

void Page::addControls() {
    Controls& controls = panel().controls();
    best_ = controls.addFact(tr("Best length"));
    best_->parentWidget()->setToolTip(tr("Without help, on this kind of board at this speed"));
    pace_ = controls.addChoice(tr("Speed"),
                               {tr("One step a key"), tr("Slow"), tr("Normal"), tr("Fast"), tr("Frantic")},
                               [this](int pace) {
                                   session().setPace(static_cast<Pace>(pace));
                                   bestBefore_ = session().best();
                                   isWaiting_ = adapter_.autopilot() == nullptr;
                                   board_->setFocus();
                                   showGame();
                                   noteChange();
                               });
    settingsPanel_ = controls.add(new SettingsPanel(session().settings));
    connect(settingsPanel_, &SettingsPanel::chosen, this, [this] { perform(PageCommand::New); });

    autopilot_ = controls.addCheck(tr("Autopilot"), [this](bool isOn) { setAutopilot(isOn); });
    autopilot_->setToolTip(
        tr("The computer steers, and shows its plan. Any arrow key takes the snake back."));
    replayButton_ = makeButton(tr("Replay"), [this] { toggleReplay(); });
    replayButton_->setToolTip(tr("Watch the last game again"));
    controls.addRow({autopilot_, replayButton_});
    hurry_ = controls.addSlider(tr("Fast forward"), 0, hurryNotches, [this](int) { keepPace(); });
    hurry_->setPageStep(1);

    setHelp(
        {tr("Steer the snake to the round food, which makes it longer. Walls, the crosses of poison and its "
            "own body "
            "kill it. Fill the whole board to win."),
         tr("Two turns can be typed ahead, so a U-turn needs no timing. With a mouse, click on the side of "
            "the snake to which it should turn."),
         tr("The autopilot can take over at any moment, and any arrow key takes the snake back. It, hints "
            "and Undo mark a game as helped, and its length then does not count as a best.")},
        {{tr("Arrows") + ", WASD", tr("Steer")},
         {keyName(Qt::Key_Space), tr("Pause, or play again")},
         {"P", tr("Autopilot on and off")}});
}

/// These are shortcuts of the whole window while the page shows, so no control that was clicked keeps them.
void Page::addKeys() {
    constexpr std::array<std::array<Qt::Key, 2>, 4> keys{{{Qt::Key_Up, Qt::Key_W},
                                                          {Qt::Key_Right, Qt::Key_D},
                                                          {Qt::Key_Down, Qt::Key_S},
                                                          {Qt::Key_Left, Qt::Key_A}}};
    for (const Direction direction : directions) {
        for (const Qt::Key key : keys[static_cast<std::size_t>(direction)])
            connect(new QShortcut(key, this), &QShortcut::activated, this,
                    [this, direction] { steer(direction); });
    }
    auto* toggle = new QShortcut(Qt::Key_P, this);
    toggle->setAutoRepeat(false);
    connect(toggle, &QShortcut::activated, autopilot_, &QCheckBox::click);

    // Lists and sliders take the focus only by the Tab key, and whoever gets there so needs their arrows.
    for (QWidget* control : findChildren<QWidget*>()) {
        if (control->focusPolicy() == Qt::TabFocus)
            control->installEventFilter(this);
    }
}

bool Page::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_Left || key == Qt::Key_Right)
            event->accept();
    }
    return GamePage::eventFilter(watched, event);
}

void Page::showGame(int glideMilliseconds) {
    const Autopilot* autopilot = adapter_.autopilot();
    board_->setGame(replay_ ? replay_->current() : game(), glideMilliseconds);
    board_->setPlan(autopilot != nullptr ? autopilot->plan() : std::vector<Point>());
    pace_->setCurrentIndex(static_cast<int>(session().pace()));
    autopilot_->setChecked(autopilot != nullptr);
    hurry_->parentWidget()->setVisible(autopilot != nullptr || replay_);
    replayButton_->setEnabled(session().lastGame() != nullptr);
    replayButton_->setText(replay_ ? tr("Stop") : tr("Replay"));
    best_->setText(session().best() > 0 ? QString::number(session().best()) : QString("–"));
    showStatus();
    keepPace();
}

void Page::showStatus() {
    const Game& shown = board_->game();
    const QString length = tr("Length %1").arg(shown.length());
    const Autopilot* autopilot = adapter_.autopilot();
    if (replay_) {
        panel().setStatus(length, tr("Replay: step %1 of %2").arg(replay_->cursor()).arg(replay_->size()));
    } else if (shown.isOver()) {
        // In the order of State.
        const QStringList endings{{},
                                  shown.goal() == shown.fullLength() ? tr("Board filled")
                                                                     : tr("Goal reached"),
                                  tr("Hit a wall"),
                                  tr("Poisoned"),
                                  tr("Bit itself")};
        panel().setStatus(endings[static_cast<int>(shown.state())],
                          can(PageCommand::New) ? tr("Space starts a new game") : length);
    } else if (paused()) {
        panel().setStatus(length, tr("Paused: Space goes on"));
    } else if (isWaiting_) {
        panel().setStatus(length, shown.steps() == 0 ? tr("Press an arrow key to start")
                                                     : tr("Press an arrow key to go on"));
    } else if (autopilot != nullptr && autopilot->aim() == Autopilot::Aim::Escape) {
        panel().setStatus(length, tr("Autopilot: looking for a way out"));
    } else if (autopilot != nullptr && autopilot->aim() != Autopilot::Aim::Food) {
        panel().setStatus(length, tr("Autopilot: waiting for a safe way"));
    } else if (shown.goal() < shown.fullLength()) {
        panel().setStatus(length, tr("Grow to %1").arg(shown.goal()));
    } else if (100 * shown.length() < shown.fullLength()) {
        panel().setStatus(length, tr("Eat the round food"));
    } else {
        panel().setStatus(length, tr("%1% of the board").arg(100 * shown.length() / shown.fullLength()));
    }
}

double Page::stepsPerSecondNow() const {
    if (!replay_ && adapter_.autopilot() == nullptr)
        return isWaiting_ || game().isOver() ? 0 : stepsPerSecond(session().pace());
    return std::ldexp(stepsPerSecond(std::max(session().pace(), Pace::Normal)), hurry_->value());
}

void Page::keepPace() {
    const double speed = stepsPerSecondNow();
    if (paused() || speed == 0) {
        ticker_.stop();
        return;
    }
    const int interval = qRound(std::max(1000 / speed, frameMilliseconds));
    if (!ticker_.isActive() || ticker_.interval() != interval)
        ticker_.start(interval);
}

} // namespace parlor::snake
