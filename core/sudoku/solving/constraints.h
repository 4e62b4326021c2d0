#pragma once

#include "core/sudoku/position.h"

// Sudoku as 324 constraints, each met by exactly one of nine candidates: first "this cell has a digit",
// then "this unit has this digit". Candidates go by their index.
namespace parlor::sudoku {

inline constexpr int constraintCount = cellCount + unitCount * side;

constexpr bool isCellConstraint(int constraint) {
    return constraint < cellCount;
}
constexpr int unitOfConstraint(int constraint) {
    return (constraint - cellCount) / side;
}
constexpr int digitOfConstraint(int constraint) {
    return (constraint - cellCount) % side + 1;
}

/// For each candidate: its cell's constraint, then its box's, row's and column's.
inline constexpr auto constraintsOf = [] {
    std::array<std::array<std::int16_t, 4>, candidateCount> table{};
    for (int index = 0; index < candidateCount; ++index) {
        const Candidate candidate = Candidate::at(index);
        int next = 0;
        table[index][next++] = static_cast<std::int16_t>(candidate.cell);
        for (const int unit : unitsOf(candidate.cell))
            table[index][next++] = static_cast<std::int16_t>(cellCount + unit * side + candidate.digit - 1);
    }
    return table;
}();

inline constexpr auto membersOf = [] {
    std::array<std::array<std::int16_t, side>, constraintCount> table{};
    std::array<int, constraintCount> filled{};
    for (int index = 0; index < candidateCount; ++index) {
        for (const int constraint : constraintsOf[index])
            table[constraint][filled[constraint]++] = static_cast<std::int16_t>(index);
    }
    return table;
}();

} // namespace parlor::sudoku
