#pragma once

#include "core/chess/rules/pieces.h"

#include <QWidget>
#include <chrono>
#include <optional>
#include <vector>

namespace parlor::chess {

struct PlayerSummary {
    Color color = Color::White;
    QString name;
    bool isToMove = false;
    std::vector<PieceType> captures{};
    /// In pawns; shown if positive.
    int lead = 0;
    std::optional<int> territory{};
    std::optional<std::chrono::milliseconds> timeLeft{};
};

/// The strip above or below the board: a player's name, captures, territory and clock.
class PlayerBar : public QWidget {
    Q_OBJECT

public:
    PlayerBar();

    void setSummary(PlayerSummary summary);
    [[nodiscard]] const PlayerSummary& summary() const { return summary_; }
    /// Repaints only if the clock's face changes.
    void setTimeLeft(std::optional<std::chrono::milliseconds> time);
    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] QString clockFace() const;
    /// Each paints at one end of `room`, and takes from it what it used.
    void paintClock(QPainter& painter, QRectF& room) const;
    void paintName(QPainter& painter, QRectF& room) const;
    void paintCaptures(QPainter& painter, QRectF& room) const;

    PlayerSummary summary_;
};

} // namespace parlor::chess
