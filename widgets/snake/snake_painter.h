#pragma once

#include "core/snake/game.h"

#include <QPainter>
#include <functional>
#include <span>
#include <vector>

namespace parlor::snake {

/// Paints what moves. It works in cells, with the middle of the top left one at 0,0.
class SnakePainter {
public:
    SnakePainter(QPainter& painter, const Game& game, const QRectF& board);
    ~SnakePainter();
    SnakePainter(const SnakePainter&) = delete;
    SnakePainter& operator=(const SnakePainter&) = delete;

    /// Bold as far as the food, and faint from there to the tail.
    void paintPlan(std::span<const Point> plan);
    void paintFood(Point cell, double scale);
    /// `progress` runs from 0 to 1 through the last step, before which the tail was at `oldTail`.
    void paintSnake(Point oldTail, double progress);

private:
    /// The cells as a line without jumps, which runs off the board where they wrap.
    [[nodiscard]] std::vector<QPointF> unwrap(std::span<const Point> cells) const;
    /// Calls `draw` with each shift that puts something within a cell of `place` onto the board.
    void atEachCopy(QPointF place, const std::function<void(QPointF shift)>& draw) const;
    void paintHead(QPointF place, QPointF forwards);

    QPainter& painter_;
    const Game& game_;
};

} // namespace parlor::snake
