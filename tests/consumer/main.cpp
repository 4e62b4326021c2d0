#include "core/sudoku/formats/reader.h"
#include "core/sudoku/solving/solver.h"

#include <iostream>

/// Solves the Sudoku puzzles given as its argument.
int main(int argc, char* argv[]) {
    using namespace parlor;
    try {
        for (const sudoku::Entry& entry : sudoku::readPuzzles(argc > 1 ? argv[1] : "")) {
            const sudoku::Solutions solutions = sudoku::solve(entry.puzzle);
            std::cout << (solutions.isUnique() ? sudoku::toLine(solutions.first) : "no single solution")
                      << '\n';
        }
    } catch (const InputError& error) {
        std::cerr << error.what() << '\n';
        return 2;
    }
}
