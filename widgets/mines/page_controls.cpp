// The Minesweeper page's side panel.
#include "widgets/mines/page.h"

namespace parlor::mines {

void Page::addControls() {
    Controls& controls = panel().controls();
    result_ = controls.addGroup();
    result_->layout()->setSpacing(2);
    threeBv_ = result_->addFact(tr("3BV"));
    threeBv_->parentWidget()->setToolTip(tr("The fewest clicks that clear this board without chording"));
    speed_ = result_->addFact(tr("3BV a second"));
    efficiency_ = result_->addFact(tr("Efficiency"));
    efficiency_->parentWidget()->setToolTip(tr("3BV as a share of the clicks made"));

    levelPanel_ = controls.add(new LevelPanel(session().preferences));
    connect(levelPanel_, &LevelPanel::boardChosen, this, [this] { perform(PageCommand::New); });
    connect(levelPanel_, &LevelPanel::promiseChosen, this, [this] {
        panel().say(game().isDealt() ? tr("This applies from the next board on.") : QString());
        showGame();
        noteChange();
    });

    flagMode_ = controls.addCheck(tr("Flag mode"), [this](bool isOn) {
        session().preferences.isFlagMode = isOn;
        noteChange();
    });
    flagMode_->setShortcut(Qt::Key_M);
    flagMode_->setToolTip(tr("A plain click sets a flag, and a right click opens"));
    odds_ = controls.addCheck(tr("Show odds"), [this](bool) { showOdds(); });
    odds_->setShortcut(Qt::Key_O);
    odds_->setToolTip(
        tr("Each covered cell's exact chance of being a mine, in percent. This counts as help."));
    controls.addRow({flagMode_, odds_});
    risk_ = controls.addFact(tr("Risk here"));
    connect(&oddsJob_, &Job::failed, this, [this] { board_->setChances({}); });
    questions_ = addMenuAction(tr("Question marks"), [this] {
        session().preferences.usesQuestions = questions_->isChecked();
        noteChange();
    });
    questions_->setCheckable(true);

    again_ = makeButton(tr("Same board"), [this] { perform(PageCommand::Restart); });
    replayButton_ = makeButton(tr("Replay"), [this] { toggleReplay(); });
    replayButton_->setToolTip(tr("Watch the last finished game again"));
    controls.addRow({again_, replayButton_});
    connect(&replay_, &Replay::stepped, this, [this](Point cell) { showGame(cell); });
    connect(&replay_, &Replay::ended, this, [this] { showGame(); });

    constexpr double usualMovesPerSecond = 8;
    constexpr double mostMovesPerSecond = 300;
    computer_ = controls.addFold(tr("Watch the computer"))
                    ->add(new PlaybackBar(usualMovesPerSecond, mostMovesPerSecond));
    connect(computer_, &PlaybackBar::advance, this, &Page::playByComputer);
    connect(&job(), &Job::failed, this, [this] { computer_->setRunning(false); });
    connect(&job(), &Job::abandoned, this, [this] { computer_->setRunning(false); });

    Controls* bests = controls.addFold(tr("Best times"));
    bestTimes_ = {bests->addFact(tr("Beginner")), bests->addFact(tr("Intermediate")),
                  bests->addFact(tr("Expert")), bests->addFact(tr("Custom"))};
}

void Page::describeRules() {
    setHelp(
        {tr("Open every cell that holds no mine. A number tells how many of the eight cells around it do. "
            "The first click is always safe, and flags are only reminders: you win without them too."),
         tr("Once a number has as many flags as it says, click it to open the rest around it. This is a "
            "chord."),
         tr("A hint rings the numbers that prove it; ask again to play it. Hints, odds, Undo and the "
            "computer's moves mark a game as helped, and its time then does not count.")},
        {{keyName(Qt::Key_Space), tr("Open, or chord")},
         {"F, " + rightClickName(), tr("Flag")},
         {tr("Arrows"), tr("Move")},
         {"M, O", tr("Flag mode, odds")},
         {tr("Middle click"), tr("Chord, as both buttons do")},
         {keyName(Qt::Key_Escape), tr("Drop the hint, or stop a replay")}});
}

void Page::showGame(std::optional<Point> origin) {
    board_->setGame(replay_.running() ? replay_.history().current() : game(), origin);
    again_->setEnabled(game().isDealt() && canUndo());
    replayButton_->setEnabled(session().lastGame() != nullptr);
    replayButton_->setText(replay_.running() ? tr("Stop") : tr("Replay"));
    result_->setVisible(game().state() == State::Won && canUndo());
    if (game().state() == State::Won) {
        const Score score = session().score();
        threeBv_->setText(QString::number(score.threeBv));
        speed_->setText(locale().toString(score.threeBvPerSecond(), 'f', 2));
        efficiency_->setText(tr("%1%").arg(qRound(100 * score.efficiency())));
    }
    showStatus();
    showBestTimes();
    showOdds();
}

void Page::showStatus() {
    const Game& shown = board_->game();
    QString title = boardTitle(shown.size(), shown.mineCount());
    if (replay_.running()) {
        const History<Game>& replayed = replay_.history();
        panel().setStatus(tr("Replay"),
                          tr("Move %1 of %2").arg(replayed.cursor()).arg(replayed.steps().size()));
        return;
    }
    if (round().helped)
        title = tr("%1, helped").arg(title);
    else if (!round().daily.empty())
        title = tr("Daily challenge, %1").arg(QString::fromStdString(round().daily));
    else if (!shown.isDealt())
        title = tr("Open any cell: the first is safe");

    if (shown.state() == State::Playing)
        panel().setStatus(
            shown.minesLeft() == 1 ? tr("1 mine left") : tr("%1 mines left").arg(shown.minesLeft()), title);
    else
        panel().setStatus(shown.state() == State::Won ? tr("Cleared") : tr("Mine hit"), title);
}

void Page::showBestTimes() {
    Preferences each = session().preferences;
    for (std::size_t level = 0; level < bestTimes_.size(); ++level) {
        each.level = static_cast<Level>(level);
        const auto best = session().best(rankingOf(each.settings()));
        const double seconds = best ? best->milliseconds / 1000.0 : 0;
        bestTimes_[level]->setText(best ? tr("%1 s").arg(locale().toString(seconds, 'f', 2)) : QString("–"));
        bestTimes_[level]->setToolTip(best ? tr("3BV %1, %2 a second, efficiency %3%")
                                                 .arg(best->threeBv)
                                                 .arg(locale().toString(best->threeBvPerSecond(), 'f', 2))
                                                 .arg(qRound(100 * best->efficiency()))
                                           : QString());
    }
}

} // namespace parlor::mines
