#include "core/knight/board.h"

namespace parlor::knight {

bool Board::play(Point square) {
    if (!canPlay(square))
        return false;
    path_.push_back(square);
    numbers_[square] = static_cast<int>(path_.size());
    return true;
}

bool Board::canPlay(Point square) const {
    return isFree(square) && (path_.empty() || isJump(path_.back(), square));
}

std::vector<Point> Board::onwardFrom(Point square) const {
    std::vector<Point> squares;
    for (const Point jump : jumps) {
        if (isFree(square + jump))
            squares.push_back(square + jump);
    }
    return squares;
}

} // namespace parlor::knight
