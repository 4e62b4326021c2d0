#include "core/queens/board.h"

#include <algorithm>

namespace parlor::queens {

Board::Board(int side, const Arrangement& rows) : side_(side) {
    for (int x = 0; x < std::ssize(rows); ++x)
        queens_.push_back({x, rows[x]});
}

bool Board::play(Point square) {
    if (std::erase(queens_, square) > 0)
        return true;
    if (!size().contains(square) || std::ssize(queens_) == side_)
        return false;
    queens_.push_back(square);
    return true;
}

bool Board::hasQueen(Point square) const {
    return std::ranges::find(queens_, square) != queens_.end();
}

bool Board::isAttacked(Point square) const {
    return std::ranges::any_of(queens_, [&](Point queen) { return attacks(queen, square); });
}

std::vector<std::pair<Point, Point>> Board::clashes() const {
    std::vector<std::pair<Point, Point>> pairs;
    for (std::size_t later = 1; later < queens_.size(); ++later) {
        for (std::size_t earlier = 0; earlier < later; ++earlier) {
            if (attacks(queens_[earlier], queens_[later]))
                pairs.emplace_back(queens_[earlier], queens_[later]);
        }
    }
    return pairs;
}

bool Board::isSolved() const {
    return std::ssize(queens_) == side_ && clashes().empty();
}

Lines Board::lines() const {
    Lines held(side_);
    for (const Point queen : queens_)
        held = held.with(queen);
    return held;
}

} // namespace parlor::queens
