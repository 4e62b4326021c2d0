#include "core/sudoku/logic/step.h"

#include <algorithm>

namespace parlor::sudoku {

void Step::removeFrom(const Position& position, CellSet from, int digit) {
    for (const int cell : from& position.places(digit)) {
        if (std::ranges::find(remove, Candidate{cell, digit}) == remove.end())
            remove.push_back({cell, digit});
    }
}

void Step::removeFrom(const Position& position, CellSet from, DigitSet unwanted) {
    for (const int digit : unwanted)
        removeFrom(position, from, digit);
}

void Step::applyTo(Position& position) const {
    for (const Candidate candidate : place)
        position.place(candidate);
    for (const Candidate candidate : remove)
        position.remove(candidate);
}

} // namespace parlor::sudoku
