#include "widgets/mastermind/page.h"

#include "core/mastermind/coach.h"
#include "core/mastermind/game_text.h"
#include "core/text/decoding.h"
#include "widgets/kit/screen_reader.h"
#include "widgets/kit/wording.h"

namespace parlor::mastermind {
namespace {

/// Digit by digit, or it would be read as one number.
QString spokenCode(const Code& code) {
    return QString::fromStdString(toText(code)).split(QString(), Qt::SkipEmptyParts).join(' ');
}

} // namespace

Page::Page() : GamePage(std::make_unique<Match>()) {
    views_->addWidget(playArea_);
    views_->addWidget(scores_);
    views_->setFocusProxy(playArea_);
    setBoard(views_);
    buildControls();
    writeHelp();
    connect(&playArea_->board(), &BoardView::refused, this,
            [this](const QString& reason) { panel().say(reason, Tone::Warning); });
    connect(scores_, &ScoreBoard::fileChosen, this, [this](const QString& path) { openFiles({path}); });
}

void Page::buildControls() {
    constexpr int longestName = 40;
    Controls& controls = panel().controls();
    Controls* own = ownGameOnly(controls.addGroup());
    viewChoice_ = own->addSegments({tr("Board"), tr("Scores")}, [this](int view) { showScores(view == 1); });
    player_ = kept().keep("player", own->addField(tr("Player"), new QLineEdit));
    player_->setPlaceholderText(tr("Guest"));
    player_->setMaxLength(longestName);
    connect(player_, &QLineEdit::returnPressed, this, [this] { setFocus(); });
    setup_ = own->add(new SetupBox(match_));
    coach_ = kept().keep("coach", controls.addCheck(tr("Coach me"), [this](bool) { showStatus(); }));
    coach_->setToolTip(
        tr("Counts the codes that remain, and says when a guess went against earlier feedback"));
    coach_->setChecked(true);
    confessed_ = controls.addField(tr("Check me"), new QLineEdit);
    confessed_->setPlaceholderText(tr("Your code"));
    confessed_->setToolTip(tr("Finds a wrong answer of yours. The computer never uses it to guess."));
    connect(confessed_, &QLineEdit::returnPressed, this, &Page::checkAnswers);
}

void Page::writeHelp() {
    setHelp({tr("Break the hidden code. Each guess earns a black peg for every right digit in the right "
                "place, and a white "
                "peg for every right digit elsewhere. A digit earns only as many pegs as the code has copies "
                "of it."),
             tr("Type a guess, or click the pegs beside the board. Clicking a peg of an earlier guess copies "
                "it."),
             tr("The coach counts the codes that still fit, and says when a guess went against earlier "
                "feedback. Hint checks "
                "the guess that you have entered, and fills in the best one."),
             tr("When the computer guesses, think of a code and answer with its black and white pegs. It "
                "says so if an "
                "answer cannot be right; type your code under Check me to find the slip.")},
            {{"0–9", tr("Place a peg")},
             {keyName(Qt::Key_Backspace), tr("Erase")},
             {keyName(Qt::Key_Return), tr("Submit")},
             {tr("Arrows"), tr("Choose a peg")},
             {keyName(Qt::Key_Space), tr("Copy a peg of an earlier guess")},
             {keyName(Qt::Key_Escape), tr("Clear the guess")},
             {"2, 1, " + keyName(Qt::Key_Return), tr("Answer the computer: 2 black, 1 white")}});
}

void Page::showScores(bool shown) {
    QWidget* view = shown ? static_cast<QWidget*>(scores_) : playArea_;
    const bool hadFocus = views_->isAncestorOf(focusWidget());
    viewChoice_->button(shown ? 1 : 0)->setChecked(true);
    views_->setCurrentWidget(view);
    views_->setFocusProxy(view);
    if (hadFocus)
        view->setFocus();
}

void Page::showStatus() {
    const Game& game = match_.game();
    const auto played = game.turns().size();
    confessed_->parentWidget()->setVisible(match_.isAnswering());
    coach_->setVisible(!match_.isAnswering());
    const std::vector<KeyHelp> answeringKeys{{"0–9", tr("Black pegs, then white")},
                                             {keyName(Qt::Key_Return), tr("Answer", "a verb")}};
    showLegend(match_.isAnswering() ? answeringKeys : std::vector<KeyHelp>());
    if (game.state() == State::Broken) {
        setStatus(tr("Broken in %1", "the code was broken in %1 guesses").arg(played),
                  tr("The code was %1").arg(QString::fromStdString(toText(game.turns().back().guess))));
    } else if (game.state() == State::OutOfTries) {
        setStatus(tr("Out of tries"),
                  game.secret() ? tr("The code was %1").arg(QString::fromStdString(toText(*game.secret())))
                                : tr("Your code held", "the computer did not break it"));
    } else {
        QString detail;
        if (match_.remaining() && (coach_->isChecked() || match_.isAnswering()))
            detail = toQString(Message::plural(*match_.remaining(), "Only one code fits", "%1 codes fit",
                                               formatGrouped(*match_.remaining())));
        setStatus(tr("Guess %1 of %2").arg(played + 1).arg(game.tries()), detail);
    }
}

void Page::showPosition(Change change) {
    playArea_->follow(change);
    if (change == Change::Edit || change == Change::Round)
        return;
    if (change == Change::Deal) {
        setup_->showGame();
        confessed_->clear();
        showScores(false);
    }
    if (change == Change::Move)
        judgeGuess();
    showStatus();
    coaching_.cancel();
    if (!match_.isPlaying())
        return;
    coaching_.run({}, match_.think(), [this] {
        showStatus();
        if (match_.isAnswering())
            announce(*playArea_, tr("The computer guesses %1").arg(spokenCode(*match_.draft().code())));
        if (match_.isAnswering() && match_.game().turns().empty() && panel().notice().text().isEmpty())
            panel().say(tr("Think of a code, and answer each guess with its black and white pegs."));
    });
}

void Page::judgeGuess() {
    const std::vector<Turn>& turns = match_.game().turns();
    announce(*playArea_, spokenCode(turns.back().guess) + ": " + toQString(describe(turns.back().feedback)));
    if (match_.isAnswering() && !match_.isPlaying())
        panel().say(match_.game().state() == State::Broken
                        ? tr("The computer broke your code on guess %1.").arg(turns.size())
                        : tr("The computer ran out of tries."));
    if (!coach_->isChecked() || match_.isAnswering() || !match_.isPlaying())
        return;
    if (const auto clash = findContradiction(std::span(turns).first(turns.size() - 1), turns.back().guess)) {
        playArea_->board().markTurn(clash->turn);
        panel().say(tr("That guess could not have won. %1").arg(toQString(clash->reason)), Tone::Hint);
    }
}

void Page::showResult(const Conclusion& conclusion) {
    const bool isBroken = conclusion.result.outcome == Outcome::Won;
    const auto guesses = static_cast<int>(match_.game().turns().size());
    QString text = isBroken ? tr("You broke the code on guess %1.").arg(guesses)
                            : tr("No tries are left. The code was %1.")
                                  .arg(QString::fromStdString(toText(*match_.game().secret())));
    if (!conclusion.isRanked && !match_.isStage())
        text += ' ' + (conclusion.result.helped ? tr("A game with hints or Undo stays out of the scores.")
                                                : tr("Only a newly dealt code enters the scores."));
    panel().say(text, isBroken ? Tone::Good : Tone::Warning);
    if (!conclusion.isRanked)
        return;
    const QString name = player_->text().trimmed().isEmpty() ? player_->placeholderText() : player_->text();
    match_.enterScore(name.toStdString(), QDate::currentDate().toString(Qt::ISODate).toStdString());
}

void Page::checkAnswers() {
    try {
        const Code code = parseGuess(confessed_->text().toStdString(), match_.game().shape());
        const std::optional<Contradiction> slip = findContradiction(match_.game().turns(), code);
        playArea_->board().markTurn(slip ? std::optional(slip->turn) : std::nullopt);
        QString verdict = slip ? toQString(slip->reason) + ' ' + tr("Undo takes answers back.")
                               : tr("Your answers so far fit that code.");
        if (const std::optional<Code> guess = match_.draft().code(); guess && !slip)
            verdict += ' ' + tr("This guess earns %1.").arg(toQString(describe(score(code, *guess))));
        panel().say(verdict, slip ? Tone::Warning : Tone::Good);
        setFocus();
    } catch (const InputError& error) {
        panel().say(toQString(error.message()), Tone::Error);
    }
}

void Page::hint() {
    const auto showHint = [this](const Match::Hint& found) {
        showScores(false);
        playArea_->board().markTurn(found.turn);
        panel().say(toQString(found.text), Tone::Hint);
    };
    if (match_.remaining())
        showHint(runNow(match_.hint()));
    else
        job().run({}, match_.hint(), showHint);
}

void Page::importDocument(const Document& document) {
    const std::string text = decodeText(document.bytes, scoreLogByteLimit);
    if (looksLikeGame(text) || !mayBeScoreLog(text)) {
        match_.open(text);
        return;
    }
    const int added = match_.importScores(text);
    scores_->reload();
    showScores(true);
    panel().say(added == 0 ? tr("Those games are in the table already.")
                           : tr("Games added to the table: %L1.").arg(added),
                added == 0 ? Tone::Plain : Tone::Good);
}

std::vector<ExportFormat> Page::exportFormats() const {
    std::vector<ExportFormat> formats = GamePage::exportFormats();
    formats.push_back(ExportFormat::quick(tr("Score table"), "csv", [this] { return scores_->toCsv(); }));
    return formats;
}

} // namespace parlor::mastermind
