#include "core/snake/game.h"

#include <algorithm>

namespace parlor::snake {

Game::Game(const Setup& setup)
    : arena_(setup.arena), body_(setup.body), covered_(arena_.size()), food_(setup.food), seed_(setup.seed),
      fullLength_(arena_.count(Tile::Floor)),
      goal_(setup.goal > 0 ? std::min(setup.goal, fullLength_) : fullLength_),
      heading_(arena_.directionBetween(body_[1], body_[0]).value()) {
    for (const Point cell : body_)
        covered_[cell] = 1;
    if (!food_ || length() >= goal_)
        winOrPlaceFood();
}

State Game::outcomeOf(Direction direction) const {
    const auto next = arena_.neighbour(head(), direction);
    if (!next || arena_.tiles[*next] == Tile::Wall)
        return State::HitWall;
    if (arena_.tiles[*next] == Tile::Poison)
        return State::AtePoison;
    return covers(*next) && *next != body_.back() ? State::BitItself : State::Playing;
}

bool Game::play(Direction direction) {
    if (isOver() || direction == opposite(heading_))
        return false;
    heading_ = direction;
    ++steps_;
    state_ = outcomeOf(direction);
    if (isOver())
        return true;

    const Point next = *arena_.neighbour(head(), direction);
    const bool eats = next == food_;
    if (!eats) {
        covered_[body_.back()] = 0;
        body_.pop_back();
    }
    body_.push_front(next);
    covered_[next] = 1;
    if (eats)
        winOrPlaceFood();
    return true;
}

void Game::winOrPlaceFood() {
    food_.reset();
    if (length() >= goal_) {
        state_ = State::Won;
        return;
    }
    // A draw for each length, so that a board written down in mid-game goes on just as it would have.
    int toSkip = Rng::forItem(seed_, length()).below(fullLength_ - length());
    for (int index = 0; !food_; ++index) {
        if (arena_.tiles[index] == Tile::Floor && covered_[index] == 0 && toSkip-- == 0)
            food_ = arena_.size().pointAt(index);
    }
}

} // namespace parlor::snake
