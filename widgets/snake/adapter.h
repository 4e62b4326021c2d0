#pragma once

#include "core/snake/autopilot/autopilot.h"
#include "core/snake/session.h"
#include "core/snake/turn_queue.h"

#include <QObject>

namespace parlor::snake {

/// Owns the session, and takes each step's direction from the player's turns or from the autopilot.
class Adapter : public QObject {
    Q_OBJECT

public:
    [[nodiscard]] Session& session() { return session_; }
    [[nodiscard]] const Session& session() const { return session_; }
    [[nodiscard]] const Game& game() const { return session_.game(); }

    /// Null while the player steers.
    [[nodiscard]] const Autopilot* autopilot() const { return autopilot_ ? &*autopilot_ : nullptr; }
    /// Also forgets queued turns. Call it whenever the position has changed other than by `step`.
    void setAutopilot(bool isOn);

    void turn(Direction direction) { turns_.push(direction, game().heading()); }
    void step();

signals:
    void grew();

private:
    Session session_;
    TurnQueue turns_;
    std::optional<Autopilot> autopilot_;
};

} // namespace parlor::snake
