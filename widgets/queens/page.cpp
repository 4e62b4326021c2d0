#include "widgets/queens/page.h"

#include "core/queens/formats.h"
#include "widgets/queens/browsing.h"
#include "widgets/queens/counting.h"
#include "widgets/queens/view.h"
#include "widgets/queens/watching.h"

namespace parlor::queens {

Page::Page()
    : ActivityPage({tr("Play"), tr("Watch"), tr("Browse"), tr("Count")}), adapter_(job()),
      view_(new View(true)) {
    setPuzzleBoard(view_);
    side_ =
        puzzleControls().addNumber(tr("Queens"), 1, largestBoard, [this](int) { perform(PageCommand::New); });
    showNumber(*side_, usualSide);
    attacks_ = puzzleControls().addCheck(tr("Show attacked squares"), [this](bool shows) {
        view_->setShowsAttacks(shows);
        noteChange();
    });
    attacks_->setChecked(true);
    addActivity<Watching>("watch");
    addActivity<Browsing>("browse");
    addActivity<Counting>("count");
    setHelp(
        {tr("Place as many queens as the board has rows, so that no two share a row, a column or a diagonal. "
            "Click a square to place a queen, and click her again to lift her."),
         tr("Small crosses mark the squares under attack, and a red line joins two queens that attack each "
            "other. Hint says whether the position can still be completed, and what to do next."),
         tr("Watch shows a search that fills the columns in turn and backs up when it is stuck. Browse turns "
            "through the solutions, or shows one for up to a million queens. Count says how many there "
            "are.")},
        {{tr("Arrows"), tr("Choose a square")},
         {keyName(Qt::Key_Space), tr("Place or lift")},
         {keyName(Shortcut::Hint), tr("Hint")}});
    connect(view_, &View::cellActivated, this, &Page::playAt);
    connect(&adapter_, &Adapter::changed, this, &Page::showPosition);
    connect(&adapter_, &Adapter::moved, this, &Page::noteResultOfMove);
    connect(&adapter_, &Adapter::hintFound, this, &Page::showHint);
}

std::string Page::puzzleText() const {
    return writeBoard(adapter_.board());
}

Json Page::saveState() const {
    return {{"game", writeGame(adapter_.history())},
            {"attacks", attacks_->isChecked()},
            {"activities", saveActivities()}};
}

void Page::restoreState(const Json& state) {
    History<Board> game = readGame(readField(state, "game"));
    attacks_->setChecked(readBool(state, "attacks"));
    view_->setShowsAttacks(attacks_->isChecked());
    adapter_.replace(std::move(game));
    restoreActivities(state);
}

void Page::importDocument(const Document& document) {
    beginFrom(readBoard(document.bytes));
}

void Page::importChallenge(const std::string& board, const Json& /*options*/) {
    beginFrom(readBoard(board));
    hideActivities();
    side_->parentWidget()->hide();
}

void Page::beginFrom(const Board& board) {
    beginRound();
    adapter_.replace(History(board));
    showActivity(nullptr);
    // Lifting a queen from an imported solution and putting her back is no win of one's own.
    if (board.isSolved())
        noteHelp();
    if (!placeQueens(board.side()))
        panel().say(toQString(whyNoPlacement(board.side())), Tone::Warning);
    noteChange();
}

void Page::playAt(Point square) {
    if (!adapter_.play(square))
        panel().say(tr("Every queen is on the board. Lift one first."), Tone::Warning);
}

void Page::showPosition() {
    const Board& board = adapter_.board();
    const int left = board.side() - static_cast<int>(board.queens().size());
    const std::size_t clashes = board.clashes().size();
    view_->setBoard(board);
    showNumber(*side_, board.side());
    setPuzzleStatus(board.isSolved() ? tr("Solved")
                    : left == 0      ? tr("Not yet")
                                     : tr("%1 to place").arg(left),
                    clashes > 1    ? tr("%1 pairs attack each other").arg(clashes)
                    : clashes == 1 ? tr("Two queens attack each other")
                                   : tr("No two may share a line"));
}

void Page::noteResultOfMove() {
    const Board& board = adapter_.board();
    noteMove();
    if (!board.isSolved())
        return;
    finishRound(Outcome::Won, QString::fromStdString(toText(board.size())),
                {{"queens", board.side()}, {"moves", static_cast<double>(adapter_.history().cursor())}});
    view_->celebrate();
    panel().say(tr("Every queen is placed, and none attacks another."), Tone::Good);
}

void Page::showHint(const Hint& found) {
    noteHelp();
    view_->setEmphasis({found.square, !found.canBeCompleted, found.evidence});
    if (found.square)
        view_->setCurrentCell(*found.square);
    panel().say(toQString(found.reason), found.canBeCompleted ? Tone::Hint : Tone::Warning);
}

} // namespace parlor::queens
