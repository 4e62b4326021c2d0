#include "core/mines/game.h"

#include <algorithm>
#include <utility>

namespace parlor::mines {

Game::Game(Size size, int mineCount) : field_(size), mineCount_(mineCount), covers_(size.area()) {}

Game::Game(Minefield field, std::optional<Point> start, std::vector<Cover> covers)
    : field_(std::move(field)), mineCount_(field_.mineCount()), start_(start), covers_(std::move(covers)) {
    covers_.resize(size().area());
    for (int cell = 0; cell < size().area(); ++cell) {
        if (covers_[cell] != Cover::Open)
            continue;
        hasExploded_ = hasExploded_ || field_.hasMine(cell);
        safeCellsOpen_ += field_.hasMine(cell) ? 0 : 1;
    }
}

State Game::state() const {
    if (hasExploded_)
        return State::Lost;
    return safeCellsOpen_ + mineCount_ == size().area() ? State::Won : State::Playing;
}

int Game::minesLeft() const {
    return state() == State::Won ? 0
                                 : mineCount_ - static_cast<int>(std::ranges::count(covers_, Cover::Flag));
}

Sight Game::sight() const {
    Sight sight{Knowledge(size(), mineCount_), covers_};
    for (int cell = 0; cell < size().area(); ++cell) {
        if (covers_[cell] == Cover::Open && !field_.hasMine(cell))
            sight.numbers.open(cell, field_.number(cell));
    }
    if (start_ && cover(*start_) != Cover::Open)
        sight.numbers.set(size().indexOf(*start_), Knowledge::Status::Safe);
    return sight;
}

bool Game::play(const Move& move) {
    if (isOver() || !size().contains(move.cell))
        return false;
    if (move.kind == Move::Kind::Chord)
        return chord(move.cell);
    const int cell = size().indexOf(move.cell);
    const auto wanted = static_cast<Cover>(move.kind);
    if (covers_[cell] == Cover::Open || covers_[cell] == wanted)
        return false;
    if (wanted != Cover::Open) {
        covers_[cell] = wanted;
        return true;
    }
    if (!isDealt() || covers_[cell] == Cover::Flag)
        return false;
    open(cell);
    return true;
}

bool Game::chord(Point cell) {
    const int centre = size().indexOf(cell);
    const auto flags =
        std::ranges::count_if(field_.around(centre), [&](int next) { return covers_[next] == Cover::Flag; });
    const std::vector<Point> targets = chordCells(cell);
    if (targets.empty() || flags != field_.number(centre))
        return false;
    for (const Point target : targets)
        open(size().indexOf(target));
    return true;
}

void Game::open(int cell) {
    for (std::vector<int> pending{cell}; !pending.empty();) {
        const int next = pending.back();
        pending.pop_back();
        if (std::exchange(covers_[next], Cover::Open) == Cover::Open)
            continue;
        hasExploded_ = hasExploded_ || field_.hasMine(next);
        safeCellsOpen_ += field_.hasMine(next) ? 0 : 1;
        if (field_.isBlank(next))
            pending.insert(pending.end(), field_.around(next).begin(), field_.around(next).end());
    }
}

std::vector<Point> Game::chordCells(Point cell) const {
    std::vector<Point> cells;
    for (const int next : field_.around(size().indexOf(cell))) {
        if (cover(cell) == Cover::Open && covers_[next] != Cover::Open && covers_[next] != Cover::Flag)
            cells.push_back(size().pointAt(next));
    }
    return cells;
}

Move Game::openingMove(Point cell) const {
    return {cover(cell) == Cover::Open ? Move::Kind::Chord : Move::Kind::Open, cell};
}

Move Game::markingMove(Point cell, bool usesQuestions) const {
    if (cover(cell) == Cover::Plain)
        return {Move::Kind::Flag, cell};
    return {cover(cell) == Cover::Flag && usesQuestions ? Move::Kind::Question : Move::Kind::Unmark, cell};
}

} // namespace parlor::mines
