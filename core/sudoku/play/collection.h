#pragma once

#include "core/sudoku/play/game.h"

#include <vector>

namespace parlor::sudoku {

/// The puzzles of the last file that had several.
struct Collection {
    std::string name;
    /// Empty unless it came from a file.
    std::string path;
    std::vector<Board> puzzles;
    int current = 0;

    [[nodiscard]] int size() const { return static_cast<int>(puzzles.size()); }
};

/// What a file or the clipboard holds.
struct Import {
    /// Never empty.
    std::vector<Board> puzzles;
    /// A lone puzzle with the progress that was saved with it; else the first, fresh.
    Game first;
    /// Says what was skipped, if anything was.
    Message warning;
};

/// Throws InputError if there is no good puzzle at all.
Import readImport(std::string_view bytes);

/// A number for remembering a puzzle by, the same on every machine.
std::uint64_t fingerprintOf(const Board& puzzle);

} // namespace parlor::sudoku
