#include "widgets/knight/page.h"

#include "core/knight/formats.h"
#include "widgets/knight/building.h"
#include "widgets/knight/trials.h"
#include "widgets/knight/view.h"
#include "widgets/knight/watching.h"

namespace parlor::knight {
namespace {

bool isPlayable(Size size) {
    return std::max(size.width, size.height) <= longestPlayedSide;
}

} // namespace

Page::Page()
    : ActivityPage({tr("Play"), tr("Watch"), tr("Trials"), tr("Build")}), adapter_(job()),
      view_(new View(adapter_.board())) {
    setPuzzleBoard(view_);
    addControls();
    addActivity<Watching>("watch");
    addActivity<Trials>("trials");
    building_ = &addActivity<Building>("build");
    setHelp(
        {tr("Visit every square once with a knight, which moves two squares one way and one across. Start "
            "anywhere. A closed tour must also end one move from its start."),
         tr("Rings mark the squares within reach, and each free square shows how many moves lead on from it. "
            "Going to the lowest number is Warnsdorff's rule, and nearly always works. Click a visited "
            "square "
            "to go back to it."),
         tr("Watch shows that rule and three others at work, and Trials charts how often each succeeds. "
            "Build "
            "makes a tour of any board up to 1000×1000 or says why there is none, and counts the tours of "
            "small boards.")},
        {{tr("Arrows"), tr("Choose a square")},
         {"N", tr("Next one in reach")},
         {keyName(Qt::Key_Space), tr("Go there")},
         {keyName(Qt::Key_Backspace), tr("Take back")},
         {"+, −, 0", tr("In Build, zoom in, out, or to fit")}});
    connect(view_, &View::cellActivated, this, &Page::playAt);
    connect(view_, &View::backRequested, this, [this] { perform(PageCommand::Undo); });
    connect(&adapter_, &Adapter::changed, this, &Page::showPosition);
    connect(&adapter_, &Adapter::moved, this, &Page::noteResultOfMove);
    connect(&adapter_, &Adapter::hintFound, this, &Page::showHint);
    connect(&adapter_, &Adapter::aboutToFinish, this, &Page::noteHelp);
}

void Page::addControls() {
    const auto reshape = [this](int) {
        const Board& board = adapter_.board();
        if (Size{width_->value(), height_->value()} != board.size() ||
            ending_->currentIndex() != static_cast<int>(board.ending()))
            perform(PageCommand::New);
    };
    const auto showChoice = [this](bool) {
        panel().say({});
        showPosition();
        noteChange();
    };
    Controls& column = puzzleControls();
    finish_ = column.addButton(tr("Finish from here"), [this] { adapter_.finish(); });
    shape_ = column.addGroup();
    width_ = shape_->addNumber(tr("Width"), 1, longestPlayedSide, reshape);
    height_ = shape_->addNumber(tr("Height"), 1, longestPlayedSide, reshape);
    ending_ = shape_->addChoice(tr("Tour"), {tr("Open"), tr("Closed")}, reshape);
    counts_ = column.addCheck(tr("Count onward moves"), showChoice);
    warnings_ = column.addCheck(tr("Warn of dead ends"), showChoice);
    showNumber(*width_, usualSide);
    showNumber(*height_, usualSide);
    counts_->setChecked(true);
    warnings_->setChecked(true);
}

void Page::newPuzzle() {
    beginFrom(
        History(Board({width_->value(), height_->value()}, static_cast<Ending>(ending_->currentIndex()))));
}

std::string Page::puzzleText() const {
    return writeBoard(adapter_.board());
}

Json Page::saveState() const {
    return {{"game", writeGame(adapter_.history())},
            {"counts", counts_->isChecked()},
            {"warnings", warnings_->isChecked()},
            {"activities", saveActivities()}};
}

void Page::restoreState(const Json& state) {
    History<Board> game = readGame(readField(state, "game"));
    const bool warns = readBool(state, "warnings");
    counts_->setChecked(readBool(state, "counts"));
    warnings_->setChecked(warns);
    adapter_.replace(std::move(game));
    restoreActivities(state);
}

void Page::importDocument(const Document& document) {
    constexpr std::size_t mostBytesReadAtOnce = 256 * 1024;
    if (document.bytes.size() <= mostBytesReadAtOnce) {
        openBoard(readBoard(document.bytes));
        return;
    }
    job().start(
        tr("Reading the tour"), [bytes = document.bytes](const JobContext&) { return readBoard(bytes); },
        [this](Board board) { openBoard(std::move(board)); });
}

void Page::openBoard(Board board) {
    if (isPlayable(board.size())) {
        beginFrom(replay(board));
        return;
    }
    showActivity(building_);
    building_->present(std::move(board));
    noteChange();
}

void Page::importChallenge(const std::string& board, const Json& /*options*/) {
    beginFrom(History(readBoard(board)));
    hideActivities();
    shape_->hide();
    finish_->hide();
}

void Page::beginFrom(History<Board> game) {
    beginRound();
    showActivity(nullptr);
    adapter_.replace(std::move(game));
    // Taking back the last move of an imported tour and making it again is no win of one's own.
    if (adapter_.board().isWon())
        noteHelp();
    noteChange();
}

void Page::playAt(Point square) {
    const Board& board = adapter_.board();
    if (board.isFree(square)) {
        if (!adapter_.play(square))
            panel().say(tr("The knight cannot jump there. Rings mark the squares within reach."),
                        Tone::Warning);
    } else if (square != board.path().back() && !board.isWon()) {
        panel().say({});
        adapter_.goBackTo(square);
        noteChange();
    }
}

void Page::showPosition() {
    const Board& board = adapter_.board();
    view_->setShowsCounts(counts_->isChecked());
    view_->followBoard();
    showNumber(*width_, board.size().width);
    showNumber(*height_, board.size().height);
    ending_->setCurrentIndex(static_cast<int>(board.ending()));
    finish_->setEnabled(!board.isWon());
    const QString heading = board.path().empty() ? tr("Pick a start")
                            : board.isWon()      ? tr("Tour complete")
                            : board.isStuck()    ? tr("Stuck")
                                                 : tr("%L1 to go").arg(board.freeCount());
    setPuzzleStatus(heading,
                    tr("%L1 of %L2 squares visited").arg(board.path().size()).arg(board.size().area()));
    warnOfDeadEnd();
}

void Page::warnOfDeadEnd() {
    const Board& board = adapter_.board();
    // A board with no tour at all, or a knight that cannot move, needs its reason whatever the setting.
    if (!warnings_->isChecked() && !board.path().empty() && !board.isStuck())
        return;
    if (std::optional<DeadEnd> deadEnd = findDeadEnd(board)) {
        view_->showTrouble(std::move(deadEnd->squares));
        panel().say(toQString(deadEnd->reason), Tone::Warning);
    }
}

void Page::noteResultOfMove() {
    const Board& board = adapter_.board();
    const Facts facts{{"squares", static_cast<double>(board.path().size())},
                      {"width", board.size().width},
                      {"height", board.size().height},
                      {"closed", board.isClosed() ? 1 : 0}};
    noteMove();
    view_->animateMoves();
    raiseEvent("moved", facts);
    warnOfDeadEnd();
    if (!board.isWon())
        return;
    finishRound(Outcome::Won, QString::fromStdString(toText(board.size())), facts);
    panel().say(board.isClosed()
                    ? tr("Every square is visited, and the tour is closed: one more move leads home.")
                    : tr("Every square is visited."),
                Tone::Good);
}

void Page::showHint(const Hint& found) {
    noteHelp();
    if (found.square)
        view_->showHint(*found.square);
    panel().say(toQString(found.reason),
                found.finding.verdict == Verdict::Found ? Tone::Hint : Tone::Warning);
}

} // namespace parlor::knight
