#include "widgets/mines/page.h"

#include "core/mines/mbf.h"
#include "core/mines/solver/layout_counter.h"
#include "widgets/kit/wording.h"

#include <QApplication>
#include <QKeyEvent>
#include <QShortcut>

#include <algorithm>
#include <climits>
#include <cstdlib>
#include <functional>
#include <memory>
#include <utility>

namespace parlor::mines {

Page::Page()
    : ActivityPage(std::make_unique<Match>(), {tr("Play", "a view's name"), tr("Review", "a view's name"),
                                               tr("Train", "a view's name"), tr("Records", "best results")}) {
    setPuzzleBoard(board_);
    review_ = &addActivity<ReviewView>("review");
    trainer_ = &addActivity<Trainer>("train");
    records_ = &addActivity<RecordsView>("records");
    review_->setMatch(match_);
    trainer_->setMatch(match_);
    connect(trainer_, &Trainer::answered, this, &Page::noteChange);
    addControls();
    connectBoard();
    setHelp(
        {tr("Open every cell that holds no mine. A number tells how many of the eight cells around it do. "
            "The first click is always safe, and flags are only reminders: you win without them too."),
         tr("Once a number has as many flags as it says, click it to open the rest around it. This is a "
            "chord."),
         tr("A hint rings the numbers that prove it; ask again to play it. Hints, odds, Undo and the "
            "computer's moves mark a game as helped, and its time then does not count."),
         tr("Review plays the last finished game back and judges every click. Train drills the patterns that "
            "you miss. Replays from Arbiter, Viennasweeper and EVF programs open like any file.")},
        {{keyName(Qt::Key_Space), tr("Open, or chord")},
         {"F, " + rightClickName(), tr("Flag", "to set a flag")},
         {"N", tr("Next board")},
         {"M, O", tr("Flag mode, odds")},
         {tr("Arrows", "the arrow keys"), tr("Move", "to move the cursor")},
         {"+, −, 0", tr("Larger cells, smaller, or fitted")},

         {tr("Middle click"), tr("Chord, as both buttons do")},
         {keyName(Qt::Key_Escape), tr("Drop the hint")}});
}

void Page::addControls() {
    constexpr double usualMovesPerSecond = 8;
    constexpr double mostMovesPerSecond = 300;
    Controls& controls = puzzleControls();
    score_ = controls.add(new ScorePanel);
    levelPanel_ = ownGameOnly(controls.add(new LevelPanel(match_.preferences)));
    connect(levelPanel_, &LevelPanel::boardChosen, this, [this] { perform(PageCommand::New); });
    connect(levelPanel_, &LevelPanel::promiseChosen, this, [this] {
        panel().say(game().isDealt() ? tr("This applies from the next board on.") : QString());
        noteChange();
    });
    connect(levelPanel_, &LevelPanel::cellSizeChosen, this,
            [this] { setCellSize(match_.preferences.cellSize); });

    flagMode_ = controls.addCheck(tr("Flag mode"), [this](bool isOn) {
        match_.preferences.isFlagMode = isOn;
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
        match_.preferences.usesQuestions = questions_->isChecked();
        noteChange();
    });
    questions_->setCheckable(true);

    again_ = controls.addButton(tr("Same board"), [this] { perform(PageCommand::Restart); });

    computer_ = controls.addFold(tr("Watch the computer"))
                    ->add(new SolverWatch(addJob(), usualMovesPerSecond, mostMovesPerSecond, [this] {
                        if (game().isOver())
                            perform(PageCommand::New);
                        return match_.autoplayer();
                    }));
}

void Page::connectBoard() {
    board_->setClock([this] {
        const auto elapsed = static_cast<int>(std::min<std::int64_t>(round().elapsed.count(), INT_MAX));
        return BoardView::Clock{moment_.value_or(elapsed), match_.isClockRunning()};
    });
    connect(board_, &BoardView::gestured, this, &Page::takeGesture);
    connect(board_, &BoardView::markKeyPressed, this, [this](Point cell) {
        if (game().cover(cell) != Cover::Open)
            clickCell(cell, true);
    });
    connect(board_, &BoardView::faceClicked, this, [this] { perform(PageCommand::New); });
    connect(board_, &BoardView::pointerMoved, this,
            [this](const Pointer& pointer) { match_.movePointer(pointer); });
    const auto addKey = [](Qt::Key key, QWidget* scope, const std::function<void()>& act) {
        new QShortcut(key, scope, scope, act, Qt::WidgetWithChildrenShortcut);
    };
    addKey(Qt::Key_N, &boardWidget(), [this] { perform(PageCommand::New); });
    for (const Qt::Key key : {Qt::Key_Plus, Qt::Key_Equal, Qt::Key_Minus})
        addKey(key, board_, [=, this] {
            setCellSize(
                nextCellSize(board_->cellSide() + (key == Qt::Key_Minus ? 0 : 0.99), key != Qt::Key_Minus));
        });
    addKey(Qt::Key_0, board_, [this] { setCellSize(0); });
    connect(board_, &BoardView::pointedAt, this, &Page::showRisk);
    connect(board_, &GridView::escapePressed, this, [this] {
        panel().say({});
        interrupt();
        showGame();
    });
}

bool Page::isBetweenGames() const {
    return !isOnGame() || game().isOver() || game().safeCellsOpen() == 0;
}

void Page::enter(Activity& activity) {
    // None of them shows anything of the game in hand, so none is help.
    interrupt();
    records_->setSource(archive(), tab(), categoryOf(match_.preferences.settings()));
    activity.start();
}

void Page::run(PageCommand command) {
    if (command == PageCommand::New && trainer_->board().isHidden()) {
        match_.dealNew();
        if (isVisible() && !isAncestorOf(QApplication::focusWidget()))
            setFocus();
    } else {
        ActivityPage::run(command);
    }
}

void Page::takeGesture(Gesture gesture, Point cell) {
    const bool isOpen = game().cover(cell) == Cover::Open;
    const bool isFlagMode = match_.preferences.isFlagMode;
    if (gesture == Gesture::Main)
        clickCell(cell, isFlagMode);
    else if (isOpen == (gesture == Gesture::Chord))
        clickCell(cell, gesture == Gesture::Other && !isFlagMode);
}

void Page::clickCell(Point cell, bool marks) {
    if (game().isOver())
        return;
    if (!game().isDealt() && job().running()) {
        earlyClicks_.emplace_back(cell, marks);
        return;
    }
    interrupt();
    job().run(tr("Laying mines that need no guess"), match_.click(cell, marks), [this] {
        for (const auto& [early, earlyMarks] : std::exchange(earlyClicks_, {}))
            clickCell(early, earlyMarks);
    });
}

void Page::interrupt() {
    job().cancel();
    earlyClicks_.clear();
    computer_->forget();
}

void Page::setCellSize(int pixels) {
    match_.preferences.cellSize = pixels;
    showPreferences();
    noteChange();
}

void Page::showPreferences() {
    const Preferences& preferences = match_.preferences;
    const Settings preferred = preferences.settings();
    const bool isPreferred = preferred.size == game().size() && preferred.mines == game().mineCount();
    levelPanel_->showPreferences(isPreferred ? preferences.level : levelOf(game().size(), game().mineCount()),
                                 round().origin == Origin::Daily);
    flagMode_->setChecked(preferences.isFlagMode);
    questions_->setChecked(preferences.usesQuestions);
    board_->setCellSize(match_.isReplay() ? 0 : preferences.cellSize);
    board_->setFaceShown(!match_.isStage() && !match_.isReplay());
}

void Page::showMoment(std::chrono::milliseconds time) {
    moment_ = static_cast<int>(time.count());
    board_->setPointer(pointerAt(match_.history(), match_.handling().trail, *moment_));
}

void Page::showPosition(Change change) {
    if (change == Change::Round) {
        showStatus();
        return;
    }
    if (change == Change::Deal || change == Change::Seek)
        interrupt();
    if (change == Change::Deal) {
        board_->setChances({});
        odds_->setChecked(odds_->isChecked() && !round().started);
        showActivity(nullptr);
    }
    if (change == Change::Deal || match_.isReplay())
        showPreferences();
    const std::optional<Point> origin =
        change == Change::Move ? std::optional(match_.history().line().back().back().cell) : std::nullopt;
    showGame(origin);
    if (const std::optional<Point> cell = change == Change::Deal ? game().start() : origin;
        cell && !board_->isClicking())
        board_->setCurrentCell(*cell);
    if (change == Change::Deal && round().origin == Origin::Daily && !round().started)
        panel().say(tr("The day's board needs no guess. Start at the tick."));
}

void Page::showGame(std::optional<Point> origin) {
    const bool hasMoves = !match_.history().line().empty();
    board_->setGame(game(), origin);
    again_->setEnabled(game().isDealt() && hasMoves);
    score_->setVisible(game().isOver() && hasMoves);
    if (game().isOver())
        score_->showScore(match_.score());
    showStatus();
    showOdds();
}

void Page::showStatus() {
    const Game& shown = board_->game();
    QString title = boardTitle(shown.size(), shown.mineCount());
    if (match_.difficulty())
        title = tr("%1, logic: %2", "%1 is the board's level or size")
                    .arg(title, difficultyTitle(*match_.difficulty()));
    if (match_.isImported())
        title = tr("%1, from a replay", "%1 is the board's level or size").arg(title);
    else if (round().helped)
        title = tr("%1, helped", "%1 is the board's level or size").arg(title);
    else if (!shown.isDealt())
        title = tr("Open any cell: the first is safe");

    if (shown.state() == State::Playing)
        setPuzzleStatus(toQString(Message::plural(std::abs(shown.minesLeft()), "%1 mine left",
                                                  "%1 mines left", shown.minesLeft())),
                        title);
    else
        setPuzzleStatus(shown.state() == State::Won ? tr("Cleared", "the board is won") : tr("Mine hit"),
                        title);
}

void Page::showOdds() {
    const Game& shown = board_->game();
    const auto show = [this](std::vector<double> chances) {
        board_->setChances(std::move(chances));
        showRisk(board_->hoveredCell().value_or(board_->currentCell()));
    };
    risk_->parentWidget()->setVisible(odds_->isChecked());
    oddsJob_.cancel();
    if (!odds_->isChecked() || !shown.isDealt() || shown.isOver())
        show({});
    else
        oddsJob_.run(tr("Counting layouts"), match_.chances(), show);
}

void Page::showRisk(Point cell) {
    const auto chance = board_->chanceAt(cell);
    risk_->setText(chance ? tr("%1%").arg(locale().toString(100 * *chance, 'f', 3)) : QString("–"));
}

void Page::showResult(const Conclusion& conclusion) {
    if (!conclusion.result.helped && !match_.isStage())
        learningJob_.run({}, match_.learnFromGame(), [this] { noteChange(); });
    if (conclusion.result.outcome == Outcome::Won) {
        panel().say(conclusion.result.helped    ? tr("Cleared, with help, so the time does not count.")
                    : conclusion.isRecord       ? tr("Cleared, in your best time yet.")
                    : match_.score().marks == 0 ? tr("Cleared without help, and without flags.")
                                                : tr("Cleared without help."),
                    Tone::Good);
        return;
    }
    job().run(tr("Looking back"), match_.review(), [this](const Review& review) {
        board_->setRemarks({.ticked = review.safeCells});
        panel().say(toQString(review.text), Tone::Warning);
    });
}

void Page::hint() {
    const std::optional<Hint> shown = board_->hint();
    interrupt();
    if (shown) {
        job().run(tr("Laying mines that need no guess"), match_.play(movesFor(*shown, game().sight())));
        return;
    }
    showGame();
    const auto showHint = [this](const Hint& found) {
        board_->setHint(found);
        panel().say(tr("%1 Hint again plays it.").arg(toQString(found.text)), Tone::Hint);
    };
    if (game().isDealt())
        job().run(tr("Looking for a hint"), match_.hint(), showHint);
    else
        showHint(runNow(match_.hint()));
}

void Page::importDocument(const Document& document) {
    dealingJob().run(tr("Reading the board"), match_.read(document.bytes), [this] {
        if (!match_.isImported())
            return;
        showActivity(review_);
        review_->start();
        if (isVisible())
            setFocus();
    });
}

std::vector<ExportFormat> Page::exportFormats() const {
    const auto write = [this] {
        if (!game().isDealt())
            throw InputError(Message("There are no mines to write yet: they are laid at the first click."));
        return writeMbf(game().field());
    };
    return {ActivityPage::exportFormats().front(),
            ExportFormat::quick(tr("Minesweeper board"), "mbf", write, Exposure::Secrets)};
}

} // namespace parlor::mines
