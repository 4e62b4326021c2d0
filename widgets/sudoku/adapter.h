#pragma once

#include "core/sudoku/play/sitting.h"
#include "core/sudoku/play/tools.h"
#include "core/sudoku/solving/solver.h"

#include <QObject>

namespace parlor::sudoku {

/// Holds the sitting, and turns what the player does into moves for the rules.
class Adapter : public QObject {
    Q_OBJECT

public:
    [[nodiscard]] const Sitting& sitting() const { return sitting_; }
    [[nodiscard]] const Game& game() const { return sitting_.history.current(); }
    /// Those of the puzzle; on a blank sheet, of what has been typed.
    [[nodiscard]] const Solutions& solutions() const { return solutions_; }
    [[nodiscard]] Preferences& preferences() { return sitting_.preferences; }
    [[nodiscard]] Collection& collection() { return sitting_.collection; }
    [[nodiscard]] bool wasSolved(const Board& puzzle) const {
        return sitting_.solved.contains(fingerprintOf(puzzle));
    }
    /// Whether the board shows the collection's current puzzle.
    [[nodiscard]] bool isInCollection() const;

    void restore(Sitting sitting);
    /// Starts a new history, so that no earlier move can be applied to this puzzle.
    void begin(const Game& start, const Origin& origin);
    /// A puzzle with nothing written on it, and automatic notes if they are preferred.
    [[nodiscard]] Game freshGame(const Board& puzzle) const;

    void use(Tool tool, int cell, int value);
    /// Makes the moves as one step of Undo.
    void play(const std::vector<Move>& moves);
    void setAutoNotes(bool on);
    void undo();
    void redo();
    void restart();
    void rememberSolved();

signals:
    /// The board is different, for whatever reason.
    void changed();
    /// The same, by this move, or by a step that ends with it.
    void moved(const parlor::sudoku::Move& move);
    /// The digit repeats one in the cell's row, column or box.
    void clashed(int cell, int digit);

private:
    void announceChange();

    Sitting sitting_;
    Solutions solutions_;
};

} // namespace parlor::sudoku
