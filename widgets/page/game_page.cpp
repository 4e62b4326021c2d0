#include "widgets/page/game_page.h"

#include "widgets/kit/sounds.h"
#include "widgets/kit/wording.h"

#include <QKeyEvent>
#include <QLocale>

namespace parlor {
namespace {

std::set<PageCommand> commandsOf(const MatchTraits& traits) {
    std::set commands{PageCommand::New, PageCommand::Undo, PageCommand::Redo};
    for (const auto& [has, command] : {std::pair{traits.hasRestart, PageCommand::Restart},
                                       {traits.hasDaily, PageCommand::Daily},
                                       {traits.hasHint, PageCommand::Hint},
                                       {traits.isRealTime, PageCommand::Pause}}) {
        if (has)
            commands.insert(command);
    }
    return commands;
}

QWidget* makePauseCover(std::function<void()> resume) {
    auto* column = new Controls;
    column->add(headingLabel(GamePage::tr("Paused")))->setAlignment(Qt::AlignCenter);
    QPushButton* button = makePrimary(column->addButton(GamePage::tr("Resume"), std::move(resume)));
    button->setMinimumWidth(160);
    button->setAutoDefault(true);
    auto* cover = new QWidget;
    (new QVBoxLayout(cover))->addWidget(column, 0, Qt::AlignCenter);
    cover->setFocusProxy(button);
    return cover;
}

} // namespace

GamePage::GamePage(std::unique_ptr<Match> match)
    : TabPage(commandsOf(match->traits())), adapter_(std::move(match)) {
    constexpr int passingMilliseconds = 250;
    adapter_.match().setHeld(true);
    ownGameOnly(&commandButton(PageCommand::New));
    clockTicker_.setSingleShot(true);
    clockTicker_.setTimerType(Qt::PreciseTimer);
    lateSave_.setSingleShot(true);
    lateSave_.setInterval(passingMilliseconds);
    connect(&clockTicker_, &QTimer::timeout, this, &GamePage::showClock);
    connect(&lateSave_, &QTimer::timeout, this, &GamePage::noteChange);
    connect(&adapter_, &MatchAdapter::leaving, this, &GamePage::leave);
    connect(&adapter_, &MatchAdapter::changed, this, &GamePage::follow);
    connect(&adapter_, &MatchAdapter::happened, this, &GamePage::happened);
    connect(&adapter_, &MatchAdapter::ended, this, &GamePage::conclude);
}

void GamePage::conclude(const Conclusion& conclusion) {
    showResult(conclusion);
    const Outcome outcome = conclusion.result.outcome;
    proclaim(outcome, conclusion.isRecord);
    if (!conclusion.isFirst)
        return;
    RoundResult result = conclusion.result;
    result.date = QDate::currentDate().toString(Qt::ISODate).toStdString();
    archive()->keepResult(result);
    if (const Task<bool> check = match().checkRecord(conclusion))
        recordCheck_.run({}, check, [this, outcome](bool isRecord) {
            if (isRecord)
                proclaim(outcome, true);
        });
    emit roundFinished(result);
}

void GamePage::proclaim(Outcome outcome, bool isRecord) {
    if (!isVisible())
        return;
    QStringList lines;
    if (isRecord)
        lines += panel().status();
    if (!round().daily.empty())
        lines += tr("Daily challenge");
    if (can(PageCommand::New))
        lines += tr("%1 starts the next game").arg(keyName(Qt::Key_F2));
    const auto [tone, sound] = isRecord                    ? std::pair(Tone::Good, Sound::Record)
                               : outcome == Outcome::Won   ? std::pair(Tone::Good, Sound::Win)
                               : outcome == Outcome::Drawn ? std::pair(Tone::Plain, Sound::Draw)
                                                           : std::pair(Tone::Error, Sound::Loss);
    placard_->flash(isRecord ? tr("A new record") : panel().status(), lines.join(" · "), tone);
    playSound(sound);
}

void GamePage::setUp(const std::string& board, const Json& options) {
    match().setUp(board, options);
    for (QObject* control : std::as_const(ownGameControls_)) {
        control->setProperty("visible", false);
        control->setProperty("enabled", false);
    }
}

void GamePage::follow(Change change) {
    if (change != Change::Edit && change != Change::Round)
        job().cancel();
    if (change == Change::Move || change == Change::Passing)
        clearNotice();
    const bool isMove = change == Change::Move || change == Change::Reply;
    if (isMove || change == Change::Seek || change == Change::Deal) {
        recordCheck_.cancel();
        placard_->setVisible(placard_->isVisible() && paused());
    }
    if (change == Change::Deal)
        followDeal();
    showPosition(change);
    if (const std::optional<Sound> sound = isMove && isVisible() ? soundOfMove() : std::nullopt)
        playSound(*sound);
    showClock();
    if (change != Change::Passing)
        noteChange();
    else if (!lateSave_.isActive())
        lateSave_.start();
}

void GamePage::followDeal() {
    dealing_.cancel();
    panel().say({});
    setPaused(false);
    if (!hasStarted())
        return;
    if (const QDate day = QDate::fromString(QString::fromStdString(round().daily), Qt::ISODate);
        day.isValid())
        placard_->flash(tr("Daily challenge"), QLocale().toString(day), Tone::Hint);
    // A list or a row of choices keeps the keys, which may be on their way through it.
    const auto* button = qobject_cast<QPushButton*>(focusWidget());
    if (button != nullptr && button->hasFocus() && !button->isCheckable())
        setFocus();
}

bool GamePage::can(PageCommand command) const {
    const bool isPlayable = isOnGame() && (!paused() || match().traits().isRealTime);
    switch (command) {
    case PageCommand::New:
    case PageCommand::Daily:
    case PageCommand::BringBack: return !match().isStage() && TabPage::can(command);
    case PageCommand::Undo: return isPlayable && match().canUndo();
    case PageCommand::Redo: return isPlayable && match().timeline().canRedo();
    case PageCommand::Hint: return isPlayable && match().canHint();
    case PageCommand::Pause: return paused() || canPause() || TabPage::can(command);
    case PageCommand::Restart: break;
    }
    return TabPage::can(command);
}

bool GamePage::canPause() const {
    return (match().traits().hasClock || match().traits().isRealTime) && match().isClockRunning();
}

void GamePage::run(PageCommand command) {
    switch (command) {
    case PageCommand::New: match().dealNew(); break;
    case PageCommand::Daily: playDaily(QDate::currentDate()); break;
    case PageCommand::Undo: match().undo(); break;
    case PageCommand::Redo: match().redo(); break;
    case PageCommand::Hint: hint(); break;
    case PageCommand::Pause: setPaused(!paused()); break;
    case PageCommand::Restart:
        setPaused(false);
        match().restart();
        break;
    case PageCommand::BringBack: break;
    }
}

void GamePage::replaceBy(const QString& title, const Task<void>& task, bool isQuick) {
    if (isQuick)
        runNow(task);
    else
        dealing_.run(title, task);
}

QString GamePage::expose(Exposure exposure) {
    return match().expose(exposure) ? ' ' + tr("It shows what is hidden, so this game now counts as helped.")
                                    : QString();
}

void GamePage::restoreSettings(const Json& json) {
    match().restoreSettings(json);
    TabPage::restoreSettings(json);
}

Json GamePage::settings() const {
    Json json = match().settings();
    json.update(TabPage::settings());
    return json;
}

void GamePage::setStatus(const QString& heading, const QString& detail) {
    QStringList parts{round().daily.empty() ? QString() : tr("Daily challenge"), detail};
    parts.removeAll(QString());
    panel().setStatus(heading, parts.join(" · "));
}

void GamePage::setClockVisible(bool visible) {
    clockVisible_ = visible;
    showClock();
}

void GamePage::showClock() {
    constexpr std::chrono::seconds second(1);
    const bool isShown = match().traits().hasClock && clockVisible_;
    const std::chrono::milliseconds elapsed = round().elapsed;
    const bool hasStopped = elapsed.count() > 0 && !match().isClockRunning();
    panel().setClock(!isShown ? QString() : hasStopped ? tab().formatTime(elapsed) : formatClock(elapsed));
    if (isShown && match().isClockRunning())
        clockTicker_.start(second - elapsed % second);
}

void GamePage::setPause(Pause pause) {
    const bool wasPaused = paused();
    pause_ = pause;
    if (paused() == wasPaused)
        return;
    match().setHeld(paused() || !isVisible() || !isOnGame());
    showClock();
    placard_->hide();
    // A real-time game's pause leaves the board in view.
    if (match().traits().isRealTime) {
        if (paused())
            placard_->hold(tr("Paused"), tr("%1 goes on").arg(keyName(Qt::Key_Space)), Tone::Plain);
    } else {
        if (layers().count() < 2)
            layers().addWidget(makePauseCover([this] { setPaused(false); }));
        layers().setCurrentIndex(paused() ? 1 : 0);
        panel().controls().setEnabled(!paused());
        if (isVisible())
            (paused() ? layers().currentWidget() : this)->setFocus();
    }
    pausedChanged();
    noteChange();
}

void GamePage::followPresence(bool present) {
    if (present && pause_ == Pause::WhileAway)
        setPause(Pause::No);
    else if (!present && !paused() && canPause())
        setPause(match().traits().isRealTime ? Pause::Asked : Pause::WhileAway);
    match().setHeld(!present || paused() || !isOnGame());
    showClock();
}

bool GamePage::dealsNext(QEvent& event) {
    // F2 is New to everyone who has played the classic games, and between games there is nothing to hint at.
    if ((event.type() != QEvent::ShortcutOverride && event.type() != QEvent::KeyPress) ||
        static_cast<QKeyEvent&>(event).keyCombination() != QKeyCombination(Qt::Key_F2) || !isBetweenGames() ||
        !can(PageCommand::New))
        return false;
    if (event.type() == QEvent::KeyPress)
        perform(PageCommand::New);
    event.accept();
    return true;
}

bool GamePage::event(QEvent* event) {
    if (dealsNext(*event))
        return true;
    if (event->type() == QEvent::Show) {
        followPresence(true);
    } else if (event->type() == QEvent::Hide || event->type() == QEvent::WindowDeactivate) {
        followPresence(false);
    } else if (event->type() == QEvent::WindowActivate) {
        // The click that brings the window back must land on the cover, not on a board that it hid.
        constexpr int clickMilliseconds = 200;
        QTimer::singleShot(clickMilliseconds, this, [this] {
            if (isVisible() && isActiveWindow())
                followPresence(true);
        });
    }
    return TabPage::event(event);
}

} // namespace parlor
