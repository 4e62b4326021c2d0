#include "widgets/tictactoe/adapter.h"

namespace parlor::tictactoe {

Adapter::Adapter(Job& moveJob, Job& valueJob)
    : HistoryAdapter(Board()), moveJob_(moveJob), valueJob_(valueJob) {
    connect(this, &Adapter::changed, this, &Adapter::followPosition);
}

void Adapter::setSeats(const Seats& seats) {
    seats_ = seats;
    emit changed();
}

void Adapter::begin(History<Board> game, const Seats& seats) {
    seats_ = seats;
    replace(std::move(game));
}

bool Adapter::isPersonsTurn() const {
    return board().state() == State::Playing && !isComputer(board().toMove());
}

bool Adapter::canUndo() const {
    // The computer's opening move would only be made again.
    return history().cursor() > (isComputer(history().start().toMove()) ? 1U : 0U);
}

void Adapter::undo() {
    History<Board> earlier = history();
    while (earlier.undo() && isComputer(earlier.current().toMove())) {
    }
    replace(std::move(earlier));
}

void Adapter::askForHint() {
    moveJob_.start(
        {}, [position = board()](const JobContext& context) { return hintFor(position, context); },
        [this](const Hint& hint) { emit hintFound(hint); });
}

void Adapter::setShowsValues(bool shows) {
    showsValues_ = shows;
    findValues();
}

void Adapter::followPosition() {
    moveJob_.cancel();
    findValues();
    if (board().state() != State::Playing || isPersonsTurn())
        return;
    moveJob_.start(
        {},
        [position = board(), level = *seats_.computer](const JobContext& context) {
            Rng rng(freshSeed());
            return chooseMove(position, level, rng, context).cell;
        },
        [this](Point cell) { extend(cell); });
}

void Adapter::findValues() {
    valueJob_.cancel();
    if (!showsValues_ || !isPersonsTurn())
        return;
    // A few seconds' work, which is enough for the empty 6×6 board.
    constexpr std::int64_t positionLimit = 10'000'000;
    valueJob_.start(
        tr("Solving"),
        [position = board()](const JobContext& context) { return solve(position, positionLimit, context); },
        [this](const std::optional<Solution>& solution) { emit valuesFound(solution); });
}

} // namespace parlor::tictactoe
