#include "core/sudoku/solving/solver.h"

#include "core/sudoku/solving/band_search.h"
#include "core/sudoku/solving/portable_lanes.h"
#include "core/sudoku/solving/weighted_search.h"

namespace parlor::sudoku {
namespace {

/// Many times what the hardest known puzzles take. Only sparse grids with a buried contradiction reach it.
constexpr int deadEndsBeforeWeighting = 10000;

PARLOR_FLATTEN std::optional<Solutions> searchPortably(const Board& puzzle, int limit) {
    bands::Search<bands::PortableLanes> search;
    return search.run(puzzle, limit, deadEndsBeforeWeighting);
}

std::optional<Solutions> searchBands(const Board& puzzle, int limit, [[maybe_unused]] SolverPath path) {
#if PARLOR_X86_DISPATCH
    if (path == SolverPath::Avx2)
        return bands::searchWithAvx2(puzzle, limit, deadEndsBeforeWeighting);
#endif
    return searchPortably(puzzle, limit);
}

} // namespace

SolverPath fastestSolverPath() {
    return cpuHasAvx2() ? SolverPath::Avx2 : SolverPath::Portable;
}

Solutions solve(const Board& puzzle, int limit, SolverPath path) {
    const std::optional<Solutions> found = searchBands(puzzle, limit, path);
    return found ? *found : solveByWeights(puzzle, limit);
}

} // namespace parlor::sudoku
