// Playing: input, and what the board and the status show.
#include "widgets/sudoku/page.h"

#include "widgets/sudoku/board_view.h"
#include "widgets/sudoku/keypad.h"
#include "widgets/sudoku/play_area.h"
#include "widgets/sudoku/watch_panel.h"

#include <algorithm>

namespace parlor::sudoku {

Page::Page() : ratingJob_(addJob()), collectionJob_(addJob()), view_(new BoardView), keypad_(new Keypad) {
    setBoard(new PlayArea(view_, keypad_));
    playControls_ = panel().controls().addGroup();
    addPlayControls(*playControls_);
    addFolds(*playControls_);
    addHelp();

    connect(&adapter_, &Adapter::changed, this, [this] {
        job().cancel();
        dismissHint();
    });
    connect(&adapter_, &Adapter::moved, this, &Page::afterMove);
    connect(&adapter_, &Adapter::clashed, this, &Page::afterClash);
    connect(keypad_, &Keypad::pressed, this, [this](int value) {
        view_->setFocus();
        pressValue(value);
    });
    connect(view_, &BoardView::digitPressed, this, &Page::typeDigit);
    connect(view_, &BoardView::erasePressed, this, &Page::typeErase);
    connect(view_, &BoardView::letterPressed, this, &Page::pressLetter);
    connect(view_, &BoardView::cellClicked, this, [this](Point, Qt::MouseButton button) {
        if (button == Qt::RightButton)
            activateCell(Tool::Note);
    });
    connect(view_, &BoardView::cellActivated, this, [this] { activateCell(tool_); });
    connect(view_, &BoardView::currentCellChanged, this, [this] {
        if (!adapter_.preferences().digitFirst)
            chosen_.reset();
        if (hintStage_ == HintStage::Answer)
            dismissHint();
        showBoard();
    });
    connect(view_, &BoardView::escapePressed, this, [this] {
        chosen_.reset();
        setWatching(false);
        panel().say({});
    });
}

bool Page::isTypingPuzzle() const {
    return game().isBlankSheet() && tool_ == Tool::Digit && !adapter_.sitting().preferences.digitFirst &&
           !isWatching_;
}

void Page::typeDigit(int digit) {
    if (digit == 0)
        useTool(tool_, 0);
    else
        pressValue(digit);
    if (isTypingPuzzle() && game().board()[view_->cursorCell()] == digit)
        view_->setCurrentCell(boardSize.pointAt((view_->cursorCell() + 1) % cellCount));
}

void Page::typeErase(bool isBackspace) {
    const int cell = view_->cursorCell();
    if (isBackspace && isTypingPuzzle() && cell > 0 && game().board()[cell] == 0)
        view_->setCurrentCell(boardSize.pointAt(cell - 1));
    useTool(tool_, 0);
}

void Page::pressValue(int value) {
    const bool cannotWrite = value != 0 && tool_ != Tool::Colour && game().isGiven(view_->cursorCell());
    if (adapter_.preferences().digitFirst || cannotWrite) {
        chosen_ = chosen_ == value ? std::nullopt : std::optional(value);
        showBoard();
    } else {
        useTool(tool_, value);
    }
}

void Page::activateCell(Tool tool) {
    if (!adapter_.preferences().digitFirst)
        return;
    const int cell = view_->cursorCell();
    if (tool != Tool::Colour && game().isGiven(cell)) {
        chosen_ = game().board()[cell];
        showBoard();
    } else if (chosen_) {
        useTool(tool, *chosen_);
    }
}

void Page::pressLetter(Qt::Key key) {
    constexpr std::array<std::pair<Qt::Key, Tool>, 3> toolKeys{
        {{Qt::Key_N, Tool::Note}, {Qt::Key_C, Tool::CentreNote}, {Qt::Key_P, Tool::Colour}}};
    for (const auto& [letter, tool] : toolKeys) {
        if (key == letter)
            setTool(tool_ == tool ? Tool::Digit : tool);
    }
    if (key == Qt::Key_A && !isWatching_)
        adapter_.setAutoNotes(!game().hasAutoNotes());
}

void Page::useTool(Tool tool, int value) {
    if (!isWatching_ && (!game().isSolved() || game().isBlankSheet()))
        adapter_.use(tool, view_->cursorCell(), value);
}

void Page::setTool(Tool tool) {
    tool_ = tool;
    showBoard();
}

void Page::afterMove(const Move& move) {
    noteMove();
    if (game().isBlankSheet())
        return;
    if (game().board()[move.cell] == move.value &&
        (move.kind == Move::Kind::Enter || move.kind == Move::Kind::EnterAnyway)) {
        view_->celebrate(move.cell,
                         game().isSolved() ? CellSet::all() : unitsCompletedBy(game().board(), move.cell));
        if (adapter_.preferences().checkDigits && view_->scene().wrong.contains(move.cell))
            noteHelp();
    }
    if (practiceStep_ && carriesOut(move, *practiceStep_)) {
        panel().say(
            tr("Well spotted: that follows from the %1.").arg(toQString(nameOf(practiceStep_->technique))),
            Tone::Good);
        practiceStep_.reset();
    }
    checkForWin();
}

void Page::afterClash(int cell, int digit) {
    view_->flashClash(cell, digit);
    const CellSet clashes = clashesWith(game().board(), cell, digit);
    std::vector<Message> units;
    for (const int unit : unitsOf(cell)) {
        if (!(clashes & unitCells[unit]).empty())
            units.push_back(unitName(unit));
    }
    panel().say(tr("%1 is already in %2.").arg(digit).arg(toQString(Message::list(units))), Tone::Warning);
}

void Page::checkForWin() {
    if (!game().isSolved() || game().isBlankSheet())
        return;
    adapter_.rememberSolved();
    const Origin::Kind kind = origin().kind;
    const std::string_view level = kind == Origin::Kind::Own ? "custom"
                                   : kind == Origin::Kind::Practice
                                       ? "practice"
                                       : levelIds[static_cast<int>(origin().level)];
    finishRound(Outcome::Won, QString::fromStdString(std::string(level)),
                {{"moves", static_cast<double>(adapter_.sitting().history.cursor())},
                 {"givens", cellCount - emptyCells(game().givens()).size()}});
    const QString time = formatClock(round().elapsed);
    panel().say(round().helped ? tr("Solved in %1, with help.").arg(time)
                               : tr("Solved in %1, all by yourself.").arg(time),
                Tone::Good);
    showBoard();
}

void Page::restart() {
    setWatching(false);
    adapter_.restart();
}

void Page::redo() {
    adapter_.redo();
    checkForWin();
}

void Page::showBoard() {
    Scene scene;
    if (isWatching_) {
        scene = watch_->scene();
    } else {
        scene.game = game();
        if (adapter_.preferences().checkDigits && adapter_.solutions().isUnique())
            scene.wrong = wrongCells(game(), adapter_.solutions().first);
        scene.chosenDigit = tool_ == Tool::Colour ? 0 : chosen_.value_or(0);
        scene.hint = hint_;
        scene.stage = hintStage_;
    }
    keypad_->setVisible(!isWatching_);
    keypad_->setState(game().board(), tool_, chosen_);
    view_->setScene(std::move(scene));
    panel().setStatus(heading(), detail());
    showControls();
}

QString Page::heading() const {
    if (isWatching_)
        return tr("Watching");
    if (game().isBlankSheet())
        return tr("Your puzzle");
    if (game().isSolved())
        return tr("Solved");
    switch (origin().kind) {
    case Origin::Kind::Dealt: return toQString(nameOf(origin().level));
    case Origin::Kind::Daily: return tr("Daily puzzle");
    case Origin::Kind::Practice: return tr("Practice");
    case Origin::Kind::Own: break;
    }
    return rating_ ? toQString(nameOf(rating_->level())) : tr("Your puzzle");
}

QString Page::detail() const {
    if (isWatching_)
        return tr("Your game is kept as it is");
    if (game().puzzle() == Board{})
        return tr("Type the givens, 0 to skip a cell");
    if (!adapter_.solutions().isUnique())
        return adapter_.solutions().count == 0 ? tr("No solution") : tr("Several solutions");
    if (game().isBlankSheet())
        return tr("One solution: ready to play");
    QStringList parts;
    if (origin().kind == Origin::Kind::Practice)
        parts << toQString(nameOf(origin().technique));
    else if (rating_)
        parts << tr("Rating %1").arg(QString::fromStdString(ratingText(rating_->score)));
    if (!game().isSolved())
        parts << tr("%n to go", nullptr, emptyCells(game().board()).size());
    else if (rating_ && origin().kind != Origin::Kind::Practice)
        parts << toQString(nameOf(rating_->hardest));
    return parts.join(" · ");
}

} // namespace parlor::sudoku
