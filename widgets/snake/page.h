#pragma once

#include "core/snake/match.h"
#include "widgets/page/game_page.h"
#include "widgets/page/replay.h"
#include "widgets/snake/board_view.h"
#include "widgets/snake/commentary.h"
#include "widgets/snake/mode_panel.h"

#include <QHideEvent>
#include <QPushButton>

namespace parlor::snake {

class Page : public GamePage {
    Q_OBJECT

public:
    Page();

private:
    [[nodiscard]] const Game& game() const { return match_.game(); }

    void addControls();
    void addKeys();
    /// Leaves the snake standing, in the player's hands.
    void halt();
    void steer(Direction direction, std::size_t snake = 0);
    /// Space: starts, pauses, goes on, or deals what follows.
    void goOn();
    void togglePause();
    void setAutopilot(bool isOn);
    void toggleReplay();
    void tick();
    void fly(int steps);
    [[nodiscard]] double stepsPerSecondNow() const;
    void keepPace();
    void showPosition(Change change) override;
    void showGame(int glideMilliseconds = 0);
    void showStatus();
    void showResult(const Conclusion& conclusion) override;

    [[nodiscard]] std::optional<Sound> soundOfMove() const override { return std::nullopt; }
    void hint() override;
    void pausedChanged() override;
    void hideEvent(QHideEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

    Match& match_ = matchAs<Match>();
    Commentary commentary_{match_};
    std::optional<History<Game>> replayed_;
    Replay replay_;
    /// The snake stands still until the player steers: at the start, and after anything unexpected.
    bool isWaiting_ = true;
    QTimer ticker_;
    BoardView* board_ = new BoardView(game());
    ModePanel* modePanel_ = nullptr;
    QComboBox* pace_ = nullptr;
    QCheckBox* autopilot_ = nullptr;
    QSlider* hurry_ = nullptr;
    QPushButton* replayButton_ = nullptr;
    QPushButton* raceButton_ = nullptr;
};

} // namespace parlor::snake
