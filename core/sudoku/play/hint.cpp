#include "core/sudoku/play/hint.h"

#include "core/sudoku/logic/path.h"

#include <algorithm>

namespace parlor::sudoku {
namespace {

Hint mistakeHint(int cell, Explanation words, Move mend) {
    Hint hint;
    hint.title = Message("A mistake");
    hint.words = std::move(words);
    hint.area = unitCells[boxOf(cell)];
    hint.mistake = cell;
    hint.moves = {mend};
    return hint;
}

Hint wrongDigitHint(const Game& game, int cell) {
    const int digit = game.board()[cell];
    const CellSet clashes = clashesWith(game.board(), cell, digit);
    return mistakeHint(
        cell,
        {Message("One of your digits in %1 is wrong.", unitName(boxOf(cell))),
         clashes.empty()
             ? Message(
                   "The %1 in %2 clashes with nothing yet, but the puzzle cannot be finished with it there.",
                   digit, cellName(cell))
             : Message("The %1 in %2 repeats the one in %3.", digit, cellName(cell),
                       cellName(clashes.first())),
         Message("Erase %1.", cellName(cell))},
        {Move::Kind::Erase, cell, 0});
}

Hint lostNoteHint(int cell, int digit) {
    return mistakeHint(cell,
                       {Message("A note in %1 was ruled out too soon.", unitName(boxOf(cell))),
                        Message("The digit that belongs in %1 is no longer among its notes.", cellName(cell)),
                        Message("Put the note %1 back in %2.", digit, cellName(cell))},
                       {Move::Kind::ToggleNote, cell, digit});
}

/// Whether the player's own notes show that they have already made this step.
bool isAlreadyMade(const Game& game, const Step& step) {
    return step.place.empty() && std::ranges::all_of(step.remove, [&](Candidate candidate) {
               const DigitSet notes = game.notes(candidate.cell);
               return notes.size() >= 2 && !notes.contains(candidate.digit);
           });
}

/// The digits on the board that shut the other cells, or the other digits, out of a single.
CellSet blockersOf(const Position& position, const Step& step) {
    const auto [cell, digit] = step.place[0];
    const Board& board = position.board();
    CellSet blockers;
    const auto addBlocker = [&](int blocked, int blockedDigit) {
        const CellSet clashes = clashesWith(board, blocked, blockedDigit);
        if (!clashes.empty() && (clashes & blockers).empty())
            blockers.insert(clashes.first());
    };
    if (step.technique == Technique::NakedSingle) {
        for (const int other : DigitSet::allDigits())
            addBlocker(cell, other);
    } else if (step.technique == Technique::HiddenSingle) {
        for (const int other : position.openCells() & unitCells[step.units[0]])
            addBlocker(other, digit);
    }
    return blockers;
}

CellSet areaOf(const Step& step) {
    if (step.technique == Technique::NakedSingle)
        return unitCells[boxOf(step.place[0].cell)];
    if (step.technique == Technique::UniqueRectangle)
        return step.cells;
    CellSet area;
    for (const int unit : step.units)
        area |= unitCells[unit];
    if (area.empty())
        area = step.cells | step.keyCells;
    return area.empty() ? step.chains[0][0].cells : area;
}

Hint stepHint(const Position& position, Step step) {
    Hint hint;
    hint.title = nameOf(step.technique);
    hint.words = explain(position, step);
    hint.area = areaOf(step);
    hint.position = position;
    hint.needsCandidates = !isPlainSingle(position, step);
    if (!hint.needsCandidates)
        step.helperCells = blockersOf(position, step);
    for (const auto& [cell, digit] : step.place)
        hint.moves.push_back({Move::Kind::Enter, cell, digit});
    for (const auto& [cell, digit] : step.remove)
        hint.moves.push_back({Move::Kind::RuleOut, cell, digit});
    hint.step = std::move(step);
    return hint;
}

} // namespace

CellSet wrongCells(const Game& game, const Board& solution) {
    CellSet wrong;
    for (int cell = 0; cell < cellCount; ++cell) {
        if (game.board()[cell] != 0 && game.board()[cell] != solution[cell])
            wrong.insert(cell);
    }
    return wrong;
}

std::optional<Hint> findHint(const Game& game, const Board& solution) {
    if (const CellSet wrong = wrongCells(game, solution); !wrong.empty())
        return wrongDigitHint(game, wrong.first());
    Position position(game.board());
    for (const int cell : position.openCells()) {
        if (game.hasAutoNotes() && game.ruledOut(cell).contains(solution[cell]))
            return lostNoteHint(cell, solution[cell]);
        for (const int digit : game.ruledOut(cell).without(solution[cell]))
            position.remove({cell, digit});
    }
    while (std::optional<Step> step = simplestStep(position)) {
        if (!isAlreadyMade(game, *step))
            return stepHint(position, std::move(*step));
        step->applyTo(position);
    }
    return std::nullopt;
}

bool carriesOut(const Move& move, const Step& step) {
    const bool writes = move.kind == Move::Kind::Enter || move.kind == Move::Kind::EnterAnyway;
    if (!writes && move.kind != Move::Kind::ToggleNote)
        return false;
    return std::ranges::count(writes ? step.place : step.remove, Candidate{move.cell, move.value}) > 0;
}

std::vector<Move> movesToSolve(const Game& game, const Board& solution) {
    std::vector<Move> moves;
    for (const int cell : wrongCells(game, solution) | emptyCells(game.board()))
        moves.push_back({Move::Kind::EnterAnyway, cell, solution[cell]});
    return moves;
}

} // namespace parlor::sudoku
