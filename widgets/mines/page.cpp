#include "widgets/mines/page.h"

#include "core/mines/board_text.h"
#include "core/mines/dealer.h"
#include "core/mines/mbf.h"

#include <algorithm>

namespace parlor::mines {

Page::Page() {
    setBoard(board_);
    addControls();
    describeRules();
    connectBoard();
    connect(&adapter_, &Adapter::moved, this, &Page::followMove);
    showGame();
}

void Page::connectBoard() {
    const auto isFlagMode = [this] { return session().preferences.isFlagMode; };
    connect(board_, &GridView::cellActivated, this, [=, this](Point cell) { clickCell(cell, isFlagMode()); });
    connect(board_, &BoardView::otherButtonPressed, this, [=, this](Point cell) {
        if (board_->game().cover(cell) != Cover::Open)
            clickCell(cell, !isFlagMode());
    });
    connect(board_, &BoardView::markKeyPressed, this, [this](Point cell) {
        if (board_->game().cover(cell) != Cover::Open)
            clickCell(cell, true);
    });
    connect(board_, &BoardView::chordAsked, this, [this](Point cell) {
        if (board_->game().cover(cell) == Cover::Open)
            clickCell(cell, false);
    });
    connect(board_, &BoardView::pointedAt, this, &Page::showRisk);
    connect(board_, &GridView::escapePressed, this, [this] {
        panel().say({});
        showAfresh();
    });
}

void Page::begin(Game start, QDate daily) {
    session().begin(std::move(start));
    beginRound(daily);
    board_->setChances({});
    showAfresh();
    if (game().start())
        board_->setCurrentCell(*game().start());
}

void Page::newGame() {
    const Settings settings = session().preferences.settings();
    begin(Game(settings.size, settings.mines));
}

void Page::newDaily(QDate date) {
    const Settings settings = settingsOf(Level::Intermediate, Promise::NoGuess);
    const Point start = bestStart(settings);
    Rng rng(dailySeed("mines", date.toString(Qt::ISODate).toStdString()));
    begin(Game(deal(settings, start, rng).value(), start), date);
    panel().say(tr("The day's board needs no guess. Start at the tick."));
}

void Page::restart() {
    // What was seen of the board cannot be unseen.
    if (game().safeCellsOpen() > session().history().start().safeCellsOpen())
        noteHelp();
    session().seek(0);
    showAfresh();
}

void Page::undo() {
    session().seek(session().history().cursor() - 1);
    if (game().isDealt())
        noteHelp();
    showAfresh();
}

void Page::redo() {
    session().seek(session().history().cursor() + 1);
    showAfresh();
    if (game().isOver() && !round().over)
        finish();
}

void Page::clickCell(Point cell, bool marks) {
    if (replay_.running()) {
        toggleReplay();
        return;
    }
    const bool isOpen = game().cover(cell) == Cover::Open;
    playByHand({marks && !isOpen ? game().markingMove(cell, session().preferences.usesQuestions)
                                 : game().openingMove(cell)});
}

void Page::playByHand(const std::vector<Move>& moves) {
    if (game().isOver())
        return;
    computer_->setRunning(false);
    planned_.clear();
    job().cancel();
    adapter_.play(moves, round().elapsed);
    // A refused move still counts as a click.
    noteChange();
}

void Page::followMove(Point cell) {
    if (game().isDealt())
        noteMove();
    else
        noteChange();
    if (game().isOver())
        finish();
    showGame(cell);
}

void Page::finish() {
    computer_->setRunning(false);
    planned_.clear();
    const bool isWon = game().state() == State::Won;
    const Score score = session().score();
    const std::string level = session().ranking().empty() ? "set-board" : session().ranking();
    const bool isFirstResult =
        finishRound(isWon ? Outcome::Won : Outcome::Lost, QString::fromStdString(level),
                    {{"mines", game().mineCount()},
                     {"3bv", score.threeBv},
                     {"clicks", score.clicks},
                     {"flags", static_cast<int>(std::ranges::count(game().covers(), Cover::Flag))}});
    if (!isWon)
        explainLoss();
    else if (round().helped)
        panel().say(tr("Cleared, with help, so the time does not count."), Tone::Good);
    else if (isFirstResult && session().recordBest())
        panel().say(tr("Cleared, in your best time yet."), Tone::Good);
    else
        panel().say(tr("Cleared without help."), Tone::Good);
    noteChange();
}

/// After anything but a move: whatever was under way belonged to another position.
void Page::showAfresh() {
    replay_.stop();
    computer_->setRunning(false);
    planned_.clear();
    showGame();
}

void Page::pausedChanged() {
    if (paused() && computer_ != nullptr)
        computer_->setRunning(false);
}

void Page::restoreState(const Json& state) {
    Session restored = Session::fromJson(state);
    restored.keepBestsOf(session());
    session() = std::move(restored);
    levelPanel_->showPreferences();
    flagMode_->setChecked(session().preferences.isFlagMode);
    questions_->setChecked(session().preferences.usesQuestions);
    odds_->setChecked(false);
    showAfresh();
}

void Page::importDocument(const Document& document) {
    // Fitting mines to a bare position can take a while.
    job().start(
        tr("Reading the board"),
        [bytes = document.bytes](const JobContext&) {
            Rng rng(freshSeed());
            return readBoard(bytes, rng);
        },
        [this](Game board) { begin(std::move(board)); });
}

void Page::importChallenge(const std::string& board, const Json& /*options*/) {
    Rng rng(0);
    begin(readBoard(board, rng));
    levelPanel_->hide();
}

std::string Page::boardText() const {
    return writeBoard(game());
}

std::vector<ExportFormat> Page::exportFormats() const {
    std::vector<ExportFormat> formats = GamePage::exportFormats();
    formats.push_back(ExportFormat::quick(tr("Minesweeper board"), "mbf", [this] {
        if (!game().isDealt())
            throw InputError(Message("There are no mines to write yet: they are laid at the first click."));
        return writeMbf(game().field());
    }));
    formats.back().showsSecrets = true;
    return formats;
}

} // namespace parlor::mines
