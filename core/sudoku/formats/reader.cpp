#include "core/sudoku/formats/reader.h"

#include "core/sudoku/formats/fpuzzles.h"
#include "core/sudoku/formats/pencilmarks.h"
#include "core/sudoku/formats/solo.h"
#include "core/sudoku/formats/variant_text.h"
#include "core/text/numbers.h"
#include "core/text/sheet_lines.h"
#include "core/text/text.h"

#include <algorithm>
#include <functional>
#include <optional>
#include <utility>

namespace parlor::sudoku {
namespace {

/// The commonest line by far: 81 digits and dots, with some empty, and perhaps more after a separator.
std::optional<Board> plainPuzzle(std::string_view line) {
    if (line.size() <= cellCount)
        return fromLine(line);
    const char next = line[cellCount];
    const std::optional<Board> board =
        isSpace(next) || next == ',' ? fromLine(line.substr(0, cellCount)) : std::nullopt;
    return board && std::ranges::find(*board, 0) != board->end() ? board : std::nullopt;
}

std::optional<std::string> sectionName(std::string_view line) {
    line = trim(withoutSheetPadding(line));
    if (line.size() < 3 || line.front() != '[' || line.back() != ']' || !isLetter(line[1]))
        return std::nullopt;
    return toLower(line.substr(1, line.size() - 2));
}

bool holdsNoPuzzle(std::string_view section) {
    constexpr std::array<std::string_view, 6> others{"state",       "solution", "notes",
                                                     "pencilmarks", "colours",  "moves"};
    return std::ranges::find(others, section) != others.end();
}

/// Simple Sudoku lists the moves made after the grid: "I002", "E17005".
bool isSimpleSudokuMove(std::string_view line) {
    return line.size() >= 4 && (toUpper(line[0]) == 'I' || toUpper(line[0]) == 'E') &&
           std::ranges::all_of(line.substr(1), isDigit);
}

} // namespace

void PuzzleReader::feed(std::string_view text, std::vector<Entry>& entries) {
    const std::size_t before = entries.size();
    if (lineNumber_ == 0 && unfinishedLine_.empty() && !setterFile_) {
        const std::string_view start = trim(text);
        if (start.starts_with('{') && !trim(start.substr(0, start.find('\n'))).ends_with('}') &&
            isFPuzzles(text))
            setterFile_.emplace();
        if (const std::optional<Diagram> puzzle = readOtherSize(text)) {
            entries.push_back(Entry::of(*puzzle, 1));
            lineNumber_ = static_cast<int>(splitLines(std::exchange(text, {})).size());
        }
    }
    // One byte past the limit is enough to have it refused.
    if (setterFile_)
        *setterFile_ += std::exchange(text, {}).substr(0, fPuzzlesByteLimit + 1 - setterFile_->size());
    while (!text.empty()) {
        const std::size_t end = text.find('\n');
        const std::string_view piece = text.substr(0, end);
        if (unfinishedLine_.size() + piece.size() > longestLine)
            throw InputError(Message("This line is too long: the limit is %1.", formatBytes(longestLine))
                                 .at(lineNumber_ + 1));
        if (end == std::string_view::npos) {
            unfinishedLine_ += piece;
            break;
        }
        takeLine(unfinishedLine_.empty() ? piece : std::string_view(unfinishedLine_ += piece), entries);
        unfinishedLine_.clear();
        text.remove_prefix(end + 1);
    }
    hasEntries_ = hasEntries_ || entries.size() > before;
}

void PuzzleReader::finish(std::vector<Entry>& entries) {
    const std::size_t before = entries.size();
    if (setterFile_)
        entries.push_back(Entry::of(readFPuzzles(*setterFile_), 1));
    if (!unfinishedLine_.empty())
        takeLine(unfinishedLine_, entries);
    endBlock(entries);
    markup_.finish(entries);
    if (hasEntries_ || entries.size() > before)
        return;
    throw InputError(hasText_
                         ? Message("There is no Sudoku here: expected 81 cells on a line, or 9 rows of 9.")
                         : Message("There is nothing to read: it is empty."));
}

void PuzzleReader::takeLine(std::string_view line, std::vector<Entry>& entries) {
    ++lineNumber_;
    const std::optional<Board> puzzle = isSkipping_ || markup_.isInside() ? std::nullopt : plainPuzzle(line);
    if (!puzzle) {
        takeOtherLine(line, entries);
        return;
    }
    if (!isInList_ || strayText_)
        endBlock(entries);
    entries.push_back({*puzzle, lineNumber_, {}});
    isInList_ = true;
}

void PuzzleReader::takeOtherLine(std::string_view line, std::vector<Entry>& entries) {
    hasText_ = hasText_ || !trim(line).empty();
    if (!isSkipping_ && (markup_.isInside() || trim(line).starts_with('<') ||
                         line.find("<game ") != std::string_view::npos)) {
        endBlock(entries);
        markup_.takeLine(line, lineNumber_, entries);
        return;
    }
    if (const std::optional<std::string> section = sectionName(line)) {
        endBlock(entries);
        isSkipping_ = holdsNoPuzzle(*section);
        return;
    }
    if (isSkipping_ || isSimpleSudokuMove(trim(withoutSheetPadding(line))))
        return;
    if (takeVariant(line, entries))
        return;
    if (std::optional<Entry> marked = readMarkedLine(line, lineNumber_)) {
        endBlock(entries);
        entries.push_back(std::move(*marked));
        isInList_ = true;
        return;
    }
    LineReading reading = readLine(line);
    switch (reading.kind) {
    case LineReading::Kind::Decoration: break;
    case LineReading::Kind::Blank:
        if (isInList_)
            endBlock(entries);
        grids_.addGap(entries);
        break;
    case LineReading::Kind::Text: takeText(trim(line), entries); break;
    case LineReading::Kind::Puzzle:
    case LineReading::Kind::BrokenPuzzle: takeWholePuzzle(reading, entries); break;
    case LineReading::Kind::BrokenRow:
        if (isInList_) {
            takeWholePuzzle(reading, entries);
            break;
        }
        [[fallthrough]];
    case LineReading::Kind::Row:
    case LineReading::Kind::DoubtfulRow:
        strayText_.reset();
        isInList_ = false;
        grids_.addRow(std::move(reading), lineNumber_, entries);
        break;
    }
}

bool PuzzleReader::takeVariant(std::string_view line, std::vector<Entry>& entries) {
    Entry entry;
    try {
        const std::optional<Diagram> puzzle = readVariantLine(withoutSheetPadding(line));
        if (!puzzle)
            return false;
        entry = Entry::of(*puzzle, lineNumber_);
    } catch (const InputError& error) {
        entry = Entry::broken(error.message(), lineNumber_);
    }
    endBlock(entries);
    entries.push_back(std::move(entry));
    isInList_ = true;
    return true;
}

void PuzzleReader::takeText(std::string_view line, std::vector<Entry>& entries) {
    constexpr std::size_t lettersCompared = 3;
    const std::string start = toLower(line.substr(0, lettersCompared));
    const bool isStray = isInList_ && start != lastTitle_ && !line.ends_with(':');
    endBlock(entries);
    if (isStray) {
        strayText_ = Entry::broken(Message("This is not a puzzle: %1.", excerpt(line)), lineNumber_);
        isInList_ = true;
    } else {
        lastTitle_ = start;
    }
}

void PuzzleReader::takeWholePuzzle(const LineReading& reading, std::vector<Entry>& entries) {
    endBlock(entries);
    entries.push_back(reading.fault.empty() ? Entry{reading.cells, lineNumber_, {}}
                                            : Entry::broken(reading.fault, lineNumber_));
    isInList_ = true;
}

void PuzzleReader::endBlock(std::vector<Entry>& entries) {
    grids_.finish(entries);
    if (strayText_)
        entries.push_back(*strayText_);
    strayText_.reset();
    isInList_ = false;
}

std::vector<Entry> readPuzzles(std::string_view text) {
    std::vector<Entry> entries;
    PuzzleReader reader;
    constexpr std::size_t pieceSize = 1 << 16;
    std::ptrdiff_t faults = 0;
    for (std::size_t start = 0; start < text.size(); start += pieceSize) {
        const std::ptrdiff_t before = std::ssize(entries);
        reader.feed(text.substr(start, pieceSize), entries);
        faults += std::count_if(entries.begin() + before, entries.end(), std::mem_fn(&Entry::isBroken));
        if (faults > mostFaults) {
            const Message& first = *std::ranges::find_if(entries, &Entry::isBroken)->fault;
            throw InputError(Message("More than %1 items are not puzzles. %2", formatGrouped(mostFaults),
                                     first.withPlace()));
        }
    }
    reader.finish(entries);
    return entries;
}

bool namesItselfSudoku(std::string_view text) {
    return startsWithIgnoringCase(trim(text), "[Puzzle]") ||
           text.find("<opensudoku") != std::string_view::npos || isFPuzzles(text) || isSoloId(trim(text));
}

bool looksLikeSudoku(std::string_view text) {
    constexpr std::size_t bytesLookedAt = 16384;
    // A Minesweeper position is a grid of digits too, but they repeat all over it.
    constexpr int mostClashingCells = 4;
    constexpr int fewestGivens = 8;
    try {
        return std::ranges::any_of(readPuzzles(text.substr(0, bytesLookedAt)), [](const Entry& entry) {
            if (entry.variant)
                return !entry.variant->shape().isPlain() ||
                       (filledCells(*entry.variant).size() >= entry.variant->shape().side() &&
                        clashingCells(*entry.variant).empty());
            return cellCount - emptyCells(entry.puzzle).size() >= fewestGivens &&
                   clashingCells(entry.puzzle).size() <= mostClashingCells;
        });
    } catch (const InputError&) {
        return false;
    }
}

} // namespace parlor::sudoku
