#include "widgets/sudoku/adapter.h"

namespace parlor::sudoku {

bool Adapter::isInCollection() const {
    const Collection& shelf = sitting_.collection;
    return shelf.current < shelf.size() && shelf.puzzles[shelf.current] == game().givens();
}

void Adapter::restore(Sitting sitting) {
    sitting_ = std::move(sitting);
    announceChange();
}

void Adapter::begin(const Game& start, const Origin& origin) {
    sitting_.history = History<Game>(start);
    sitting_.origin = origin;
    announceChange();
}

Game Adapter::freshGame(const Board& puzzle) const {
    Game fresh(puzzle);
    fresh.play({Move::Kind::AutoNotes, 0, sitting_.preferences.autoNotes ? 1 : 0});
    return fresh;
}

void Adapter::use(Tool tool, int cell, int value) {
    const Move move = moveFor(game(), tool, cell, value, sitting_.preferences.keepDuplicates);
    const bool writesDigit = move.kind == Move::Kind::Enter || move.kind == Move::Kind::EnterAnyway;
    play({move});
    if (writesDigit && !game().isGiven(cell) && !clashesWith(game().board(), cell, value).empty())
        emit clashed(cell, value);
}

void Adapter::play(const std::vector<Move>& moves) {
    std::optional<Move> last;
    for (const Move& move : moves) {
        if (last ? sitting_.history.extend(move) : sitting_.history.play(move))
            last = move;
    }
    if (!last)
        return;
    announceChange();
    emit moved(*last);
}

void Adapter::setAutoNotes(bool on) {
    sitting_.preferences.autoNotes = on;
    play({{Move::Kind::AutoNotes, 0, on ? 1 : 0}});
}

void Adapter::undo() {
    if (sitting_.history.undo())
        announceChange();
}

void Adapter::redo() {
    if (sitting_.history.redo())
        announceChange();
}

void Adapter::restart() {
    sitting_.history.seek(0);
    announceChange();
}

void Adapter::rememberSolved() {
    if (sitting_.origin.kind == Origin::Kind::Own)
        sitting_.solved.insert(fingerprintOf(game().givens()));
}

void Adapter::announceChange() {
    solutions_ = solve(game().puzzle());
    emit changed();
}

} // namespace parlor::sudoku
