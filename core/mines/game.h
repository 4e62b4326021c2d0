#pragma once

#include "core/mines/minefield.h"
#include "core/mines/solver/knowledge.h"

#include <optional>

namespace parlor::mines {

enum class Cover : std::uint8_t { Plain, Flag, Question, Open };
enum class State : std::uint8_t { Playing, Won, Lost };

struct Move {
    /// The first four give the cell that cover. A chord opens all round a number that has its flags.
    enum class Kind : std::uint8_t { Unmark, Flag, Question, Open, Chord };

    Kind kind = Kind::Open;
    Point cell;
    /// On the game's clock, for replays.
    int milliseconds = 0;
};

/// All that a player can see of a game.
struct Sight {
    Knowledge numbers;
    std::vector<Cover> covers;
};

/// The rules. A game is won when every safe cell is open, whatever is flagged.
class Game {
public:
    using Move = mines::Move;

    /// A board whose mines will be laid at the first click. Until then cells can only be marked.
    Game(Size size, int mineCount);
    /// `start` is a cell that the player is told is safe. Empty `covers` are all plain.
    explicit Game(Minefield field, std::optional<Point> start = {}, std::vector<Cover> covers = {});

    /// Refuses a move that would change nothing.
    bool play(const Move& move);

    [[nodiscard]] Size size() const { return field_.size(); }
    [[nodiscard]] int mineCount() const { return mineCount_; }
    [[nodiscard]] bool isDealt() const { return field_.mineCount() == mineCount_; }
    /// Hidden from the player until the game is over.
    [[nodiscard]] const Minefield& field() const { return field_; }
    [[nodiscard]] std::optional<Point> start() const { return start_; }
    [[nodiscard]] Cover cover(Point cell) const { return covers_[size().indexOf(cell)]; }
    [[nodiscard]] const std::vector<Cover>& covers() const { return covers_; }
    [[nodiscard]] State state() const;
    [[nodiscard]] bool isOver() const { return state() != State::Playing; }
    [[nodiscard]] int safeCellsOpen() const { return safeCellsOpen_; }
    /// The mines less the flags, right or wrong.
    [[nodiscard]] int minesLeft() const;
    [[nodiscard]] Sight sight() const;

    /// The covered cells without a flag that a chord on `cell` would open, if it had its flags.
    [[nodiscard]] std::vector<Point> chordCells(Point cell) const;
    /// What the main button does on a cell: opens it, or chords if it is open.
    [[nodiscard]] Move openingMove(Point cell) const;
    /// What the other button does: steps through flag, question mark if wanted, and nothing.
    [[nodiscard]] Move markingMove(Point cell, bool usesQuestions) const;

private:
    bool chord(Point cell);
    void open(int cell);

    Minefield field_;
    int mineCount_;
    std::optional<Point> start_;
    std::vector<Cover> covers_;
    int safeCellsOpen_ = 0;
    bool hasExploded_ = false;
};

} // namespace parlor::mines
