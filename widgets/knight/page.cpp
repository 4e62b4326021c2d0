#include "widgets/knight/page.h"

#include "core/knight/formats.h"
#include "widgets/kit/wording.h"
#include "widgets/knight/trials.h"
#include "widgets/knight/watching.h"

#include <algorithm>

namespace parlor::knight {
Page::Page() : ActivityPage(std::make_unique<Match>(), {tr("Play"), tr("Watch"), tr("Trials"), tr("Build")}) {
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
}

void Page::addControls() {
    const auto reshape = [this](int) {
        const Size size{width_->value(), height_->value()};
        const auto ending = static_cast<Ending>(ending_->currentIndex());
        if (size != match_.game().size() || ending != match_.game().ending())
            match_.dealBoard(size, ending);
    };
    const auto showChoice = [this](bool) {
        panel().say({});
        showPosition(Change::Edit);
    };
    Controls& column = puzzleControls();
    Controls& own = *ownGameOnly(column.addGroup());
    finish_ = own.addButton(tr("Finish from here"), [this] {
        job().run(tr("Searching for a tour"), match_.finish(), [this](const std::optional<Hint>& whyNot) {
            if (whyNot)
                showHint(*whyNot);
        });
    });
    width_ = own.addNumber(tr("Width"), 1, longestPlayedSide, reshape);
    height_ = own.addNumber(tr("Height"), 1, longestPlayedSide, reshape);
    ending_ =
        own.addChoice(tr("Tour"), {tr("Open", "a kind of tour"), tr("Closed", "a kind of tour")}, reshape);
    counts_ = kept().keep("counts", column.addCheck(tr("Count onward moves"), showChoice));
    warnings_ = kept().keep("warnings", column.addCheck(tr("Warn of dead ends"), showChoice));
    counts_->setChecked(true);
    warnings_->setChecked(true);
}

void Page::importDocument(const Document& document) {
    constexpr std::size_t mostBytesReadAtOnce = 256 * 1024;
    const auto take = [this](Board board) {
        if (std::max(board.size().width, board.size().height) <= longestPlayedSide) {
            match_.openBoard(board);
            return;
        }
        showActivity(building_);
        building_->present(std::move(board));
        noteChange();
    };
    replaceBy(tr("Reading the tour"),
              makeTask([bytes = document.bytes](const Progress&) { return readBoard(bytes); }, take),
              document.bytes.size() <= mostBytesReadAtOnce);
}

void Page::playAt(Point square) {
    const Board& board = match_.game();
    if (board.isFree(square)) {
        if (!match_.play(square))
            panel().say(tr("The knight cannot jump there. Rings mark the squares within reach."),
                        Tone::Warning);
    } else if (square != board.path().back() && !board.isWon()) {
        panel().say({});
        match_.goBackTo(square);
    }
}

void Page::showPosition(Change change) {
    if (change == Change::Round)
        return;
    const Board& board = match_.game();
    view_->setShowsCounts(counts_->isChecked());
    view_->followBoard();
    if (change == Change::Move)
        view_->animateMoves();
    showNumber(*width_, board.size().width);
    showNumber(*height_, board.size().height);
    ending_->setCurrentIndex(static_cast<int>(board.ending()));
    finish_->setEnabled(!board.isWon());
    const QString heading = board.path().empty() ? tr("Pick a start")
                            : board.isWon()      ? tr("Tour complete")
                            : board.isStuck()
                                ? tr("Stuck")
                                : toQString(Message::plural(board.freeCount(), "%1 to go", "%1 to go",
                                                            formatGrouped(board.freeCount())));
    setPuzzleStatus(heading, toQString(Message::plural(
                                 board.size().area(), "%1 of %2 square visited", "%1 of %2 squares visited",
                                 formatGrouped(board.path().size()), formatGrouped(board.size().area()))));
    // A board with no tour at all, or a knight that cannot move, needs its reason whatever the setting.
    if (!warnings_->isChecked() && !board.path().empty() && !board.isStuck())
        return;
    if (std::optional<DeadEnd> deadEnd = findDeadEnd(board)) {
        view_->showTrouble(std::move(deadEnd->squares));
        panel().say(toQString(deadEnd->reason), Tone::Warning);
    }
}

void Page::showResult(const Conclusion& /*conclusion*/) {
    panel().say(match_.game().isClosed()
                    ? tr("Every square is visited, and the tour is closed: one more move leads home.")
                    : tr("Every square is visited."),
                Tone::Good);
}

void Page::hint() {
    job().run(tr("Searching for a tour"), match_.hint(), [this](const Hint& found) { showHint(found); });
}

void Page::showHint(const Hint& found) {
    if (found.square)
        view_->showHint(*found.square);
    panel().say(toQString(found.reason),
                found.finding.verdict == Verdict::Found ? Tone::Hint : Tone::Warning);
}

} // namespace parlor::knight
