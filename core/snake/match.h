#pragma once

#include "core/play/match.h"
#include "core/snake/autopilot/autopilot.h"
#include "core/snake/board_text.h"
#include "core/snake/chaser.h"
#include "core/snake/records.h"
#include "core/snake/settings.h"
#include "core/snake/turn_queue.h"

#include <array>
#include <cstdint>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace parlor::snake {

/// `Stepped` waits for a key before each step.
enum class Pace : std::uint8_t { Stepped, Slow, Normal, Fast, Frantic };

/// 0 for `Stepped`.
int stepsPerSecond(Pace pace);

enum class Mode : std::uint8_t { Plain, Classic, Campaign, Computer, TwoPlayers, Daily };

/// What follows a finished game.
enum class Sequel : std::uint8_t { NewDeal, NextLevel, SameLevel, Practice };

/// What a game is dealt by. Each mode reads only its own part.
struct Choice {
    Mode mode = Mode::Plain;
    Settings board{.poison = 10};
    /// Of the campaign, from 0.
    int level = 0;
    Skill skill = Skill::Normal;
};

/// The game, and who steers it. The front end says when to step.
class Match : public MatchOf<Game> {
public:
    Match();

    /// For the next game. Its mode is never Daily.
    Choice next;
    [[nodiscard]] const Choice& choice() const { return choice_; }

    /// Throws InputError if the settings leave no room.
    void dealNew() override;
    [[nodiscard]] Sequel sequel() const;
    /// Deals the sequel.
    void playOn();
    void open(std::string_view bytes) override;

    [[nodiscard]] Pace pace() const { return pace_; }
    /// A game counts at the slowest pace at which any of it was played.
    void setPace(Pace pace);
    /// In steps a second: the pace's, and in the classic game more with each gear.
    [[nodiscard]] int speed() const;

    void turn(Direction direction, std::size_t snake = 0);
    /// One step as the players have steered.
    void advance();

    [[nodiscard]] bool isPiloted() const { return isPiloted_; }
    /// Null while the player steers, and until the first plan is made.
    [[nodiscard]] const Autopilot* autopilot() const { return autopilot_ ? &*autopilot_ : nullptr; }
    /// Also forgets queued turns. A duel has no autopilot.
    void setPiloted(bool isOn);
    /// Has the autopilot plan, and take up to that many steps. Gives false if it gave up, and handed the
    /// snake back.
    Task<bool> fly(int steps);

    struct Hint {
        std::vector<Point> plan;
        Message text;
    };
    Task<Hint> hint();
    [[nodiscard]] bool canHint() const override { return !game().isOver() && !game().isDuel(); }
    std::vector<Input> playAsSolver(const std::set<std::string>& aims) override;

    [[nodiscard]] const Records& records() const { return records_; }
    /// Of the kind of game in hand; null if there is none.
    [[nodiscard]] const BestRun* bestRun() const;
    /// Whether the game in hand has just ended as that.
    [[nodiscard]] bool isBestRun() const { return isBestRun_; }
    /// Deals the best run's board again, as practice.
    void raceBestRun();
    /// Where the best run was at this step; null unless it was on this board.
    [[nodiscard]] const Game* ghost() const { return ghost_ ? &ghost_->game() : nullptr; }
    /// The duels that each snake has won since the opponent last changed.
    [[nodiscard]] const std::array<int, 2>& duelsWon() const { return duelsWon_; }

    /// The game in hand if it has ended, or else the one before it.
    [[nodiscard]] const History<Game>* lastGame() const;

    [[nodiscard]] std::optional<Outcome> outcome() const override;
    [[nodiscard]] std::string text() const override { return writeBoard(game()); }
    void mergeSettings(const Json& json) override { records_.merge(json); }

private:
    void beginOn(Game start, Choice choice, Origin origin, const std::string& daily = {});
    void dealDay(const std::string& date) override;
    void takeSteps(Mover mover, std::span<const Steering> moves);
    void keepRecords();
    void follow(Change change) override;
    [[nodiscard]] std::string kind() const override;
    [[nodiscard]] Facts facts() const override {
        return {{"length", game().length()}, {"steps", game().steps()}};
    }
    [[nodiscard]] std::optional<int> points() const override { return game().length(); }
    [[nodiscard]] std::string dealText() const override;
    /// Where the food will fall, and what a step leads to.
    [[nodiscard]] bool hasRevealed() const override { return game().steps() > 0; }
    /// The option "pace" names a speed, such as "slow" or "stepped".
    void openStage(std::string_view board, const Json& options) override;
    [[nodiscard]] bool hasSetOwnBest() const override;
    [[nodiscard]] Json saveGame() const override;
    Installer loadGame(const Json& state) override;
    [[nodiscard]] Json saveSettings() const override;
    void loadSettings(const Json& json) override;

    Choice choice_;
    Pace pace_ = Pace::Normal;
    Pace slowestPace_ = Pace::Normal;
    std::array<TurnQueue, 2> turns_;
    bool isPiloted_ = false;
    std::optional<Autopilot> autopilot_;
    std::optional<History<Game>> lastGame_;
    Records records_;
    bool isBestRun_ = false;
    std::optional<Ghost> ghost_;
    std::array<int, 2> duelsWon_{};
};

} // namespace parlor::snake
