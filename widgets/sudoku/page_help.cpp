// What the computer does for the player: hints, solving, and working in the open.
#include "widgets/sudoku/page.h"

#include "widgets/sudoku/board_view.h"
#include "widgets/sudoku/watch_panel.h"

namespace parlor::sudoku {

bool Page::confirmUnique() {
    const Solutions& solutions = adapter_.solutions();
    if (const CellSet clashes = clashingCells(game().puzzle()); !clashes.empty())
        panel().say(tr("This puzzle has no solution: the %1 in %2 is repeated.")
                        .arg(game().puzzle()[clashes.first()])
                        .arg(toQString(cellName(clashes.first()))),
                    Tone::Warning);
    else if (solutions.count == 0)
        panel().say(tr("This puzzle has no solution, though no given repeats."), Tone::Warning);
    else if (!solutions.isUnique())
        panel().say(tr("This puzzle has several solutions, so logic alone cannot finish it."), Tone::Warning);
    return solutions.isUnique();
}

void Page::hint() {
    if (hint_ && hintStage_ == HintStage::Where) {
        hintStage_ = HintStage::Why;
        showHint();
        return;
    }
    if (hint_ && hintStage_ == HintStage::Why) {
        // Any move puts a hint away, but this one's drawing should outlast its own move.
        Hint taken = *hint_;
        practiceStep_.reset();
        adapter_.play(taken.moves);
        if (game().isSolved())
            return;
        hint_ = std::move(taken);
        hintStage_ = HintStage::Answer;
        showHint();
        return;
    }
    if (!confirmUnique())
        return;
    if (game().isBlankSheet())
        playTypedPuzzle();
    job().start(
        tr("Looking for a step"),
        [now = game(), solution = adapter_.solutions().first](const JobContext&) {
            return findHint(now, solution);
        },
        [this](std::optional<Hint> found) {
            if (!found)
                return;
            noteHelp();
            hint_ = std::move(found);
            hintStage_ = HintStage::Where;
            showHint();
        });
}

void Page::showHint() {
    const Explanation& words = hint_->words;
    const Message text = hintStage_ == HintStage::Where ? words.where
                         : hintStage_ == HintStage::Why
                             ? words.why
                             : Message::sentences({words.answer, hint_->mistake ? Message() : words.why});
    panel().say(toQString(hint_->title) + '\n' + toQString(text),
                hint_->mistake ? Tone::Warning : Tone::Hint);
    showBoard();
}

void Page::dismissHint() {
    if (hint_)
        panel().say({});
    hint_.reset();
    hintStage_ = HintStage::Where;
    showBoard();
}

void Page::solvePuzzle() {
    setPaused(false);
    setWatching(false);
    if (game().isSolved() || (!confirmUnique() && adapter_.solutions().count == 0))
        return;
    const bool isUnique = adapter_.solutions().isUnique();
    if (game().isBlankSheet() && isUnique)
        playTypedPuzzle();
    // Of several solutions, prefer one that keeps the player's digits.
    const Solutions kept = solve(game().board(), 1);
    noteHelp();
    practiceStep_.reset();
    adapter_.play(movesToSolve(game(), kept.count > 0 ? kept.first : adapter_.solutions().first));
    panel().say(isUnique ? tr("This is the solution. Undo takes it back.")
                         : tr("This is one of several solutions. Undo takes it back."));
}

void Page::setWatching(bool watching) {
    if (watching && watch_ == nullptr) {
        watch_ = panel().controls().add(new WatchPanel);
        connect(watch_, &WatchPanel::closeAsked, this, [this] { setWatching(false); });
        connect(watch_, &WatchPanel::playAsked, this,
                [this] { replaceGame(adapter_.freshGame(watch_->process().board()), {}); });
        connect(watch_, &WatchPanel::advanced, this, [this] {
            const Process::State state = watch_->process().state();
            view_->setScene(watch_->scene());
            panel().say(toQString(watch_->process().lastStep()),
                        state == Process::State::Running    ? Tone::Plain
                        : state == Process::State::Finished ? Tone::Good
                                                            : Tone::Warning);
            // The solvers show the answer as they go.
            if (watch_->algorithm() != Algorithm::Shuffle && watch_->process().board() != game().puzzle() &&
                !round().helped && !round().over)
                noteHelp();
        });
    }
    if (watching != isWatching_) {
        job().cancel();
        setPaused(false);
        hint_.reset();
        isWatching_ = watching;
        panel().say({});
        playControls_->setVisible(!watching);
        watch_->setVisible(watching);
        if (watching)
            watch_->watch(game().puzzle());
        setFocus();
        noteChange();
    }
    dismissHint();
}

} // namespace parlor::sudoku
