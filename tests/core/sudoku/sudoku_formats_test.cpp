#include "core/sudoku/dealing/generator.h"
#include "core/sudoku/formats/game_text.h"
#include "core/sudoku/formats/reader.h"
#include "core/sudoku/formats/writer.h"
#include "core/sudoku/play/collection.h"
#include "tests/support/test.h"

#include <QDir>

namespace parlor::sudoku {

class SudokuFormatsTest : public QObject {
    Q_OBJECT

    /// The puzzle of every file in tests/data/sudoku. Its fifth row is empty.
    const std::string line_ =
        ".6.5.97.25.2..3.1..9.72.3....84..625.........726..81....7.91.3..5.3..2.82.38.5.6.";

    [[nodiscard]] std::string written(Format format) const {
        return writeBoard(fromLine(line_).value(), format);
    }

    /// A letter for each entry: P for the fixture's puzzle, ? for another, and for a fault its line.
    [[nodiscard]] std::string summary(const std::string& text) const {
        std::string letters;
        for (const Entry& entry : readPuzzles(text))
            letters += entry.fault                     ? "(" + std::to_string(entry.fault->line()) + ")"
                       : toLine(entry.puzzle) == line_ ? "P"
                                                       : "?";
        return letters;
    }

    static QString refusal(const std::string& bytes) {
        return test::errorFrom([&] { readImport(bytes); });
    }

private slots:
    void readsTheReferenceLayouts() {
        SKIP_WITHOUT_SHARED_DATA();
        const auto rows = test::tableRows(test::sharedPath("sudoku/formats/EXPECTED.tsv"), '\t');
        for (const auto& row : std::span(rows).subspan(1)) {
            const std::string bytes =
                test::contents(test::sharedPath("sudoku/formats/" + QString::fromStdString(row[0])));
            const Import imported = readImport(bytes);
            QVERIFY2(imported.puzzles.size() == 1 && imported.warning.empty() && looksLikeSudoku(bytes),
                     row[0].c_str());
            QCOMPARE(toLine(imported.first.givens()), row[1]);
        }
    }

    void readsOurOwnLayouts() {
        const QFileInfoList files = QDir(test::dataPath("sudoku")).entryInfoList(QDir::Files);
        QVERIFY(!files.empty());
        for (const QFileInfo& file : files)
            QVERIFY2(summary(test::contents(file.filePath())) == "P", qPrintable(file.fileName()));
    }

    void readsWhatItWritesInAnyPieces() {
        for (const Format format :
             {Format::Line, Format::Grid, Format::Sdk, Format::SimpleSudoku, Format::Csv}) {
            QCOMPARE(summary(written(format) + written(format)), std::string("PP"));
            QCOMPARE(summary("My puzzles\n\n" + written(format) + '\n' + written(format)), std::string("PP"));
            std::vector<Entry> entries;
            PuzzleReader reader;
            for (const char& letter : written(format))
                reader.feed({&letter, 1}, entries);
            reader.finish(entries);
            QCOMPARE(toLine(entries.at(0).puzzle), line_);
        }
        QCOMPARE(summary(written(Format::Csv) + ",,,,,,,,\n" + written(Format::Csv)), std::string("PP"));
    }

    void aBadItemKeepsItsPlace() {
        const std::string good = written(Format::Line);
        const std::string grid = written(Format::Sdk);
        QCOMPARE(summary(good + good.substr(1) + good + "not a puzzle\n" + good + "12345\n"),
                 std::string("P(2)P(4)P(6)"));
        QCOMPARE(summary("Puzzle 1\n" + good + "Puzzle 2\n" + good), std::string("PP"));
        QCOMPARE(summary(grid.substr(10) + '\n' + grid), std::string("(1)P"));
        QCOMPARE(summary("Grid 01\n" + grid.substr(1) + "Grid 02\n" + grid), std::string("(2)P"));
    }

    void faultsNameTheirCause() {
        VERIFY_CONTAINS(refusal(line_.substr(0, 80)), "Line 1: A puzzle has 81 cells, but this line has 80");
        VERIFY_CONTAINS(refusal(line_.substr(0, 40) + 'k' + line_.substr(41)), "Line 1, column 41");
        VERIFY_CONTAINS(refusal(written(Format::Sdk).substr(0, 70)), "this one has 7");
        VERIFY_CONTAINS(refusal("12" + written(Format::Csv)), "one digit");
        VERIFY_CONTAINS(refusal("n/a" + written(Format::Csv)), "Line 1: A cell holds one digit or nothing");
        std::string junk = line_;
        for (int line = 0; line <= 2 * mostFaults; ++line)
            junk += "\njunk";
        VERIFY_CONTAINS(refusal(junk), "More than 10,000 items");
        VERIFY_CONTAINS(refusal("Dear diary"), "no Sudoku");
        VERIFY_CONTAINS(refusal(" \n"), "empty");
        VERIFY_CONTAINS(refusal(std::string(PuzzleReader::longestLine + 1, '1')), "too long");
        VERIFY_CONTAINS(refusal("[Puzzle]\n" + line_ + "\n[Notes]\nr0c1 notes 1"), "Line 4");
    }

    void aGameKeepsItsProgress() {
        Rng rng(1);
        for (int trial = 0; trial < 20; ++trial) {
            Game game(trial == 0 ? Board() : randomPuzzle(rng));
            for (int move = 0; move < 120; ++move) {
                const auto kind = static_cast<Move::Kind>(rng.below(8));
                const int cell = rng.below(cellCount);
                game.play({kind, cell, rng.below(side + 1)});
            }
            QVERIFY2(readImport(writeGame(game)).first == game, writeGame(game).c_str());
        }
    }

    void otherProgramsProgressIsKept() {
        QCOMPARE(readImport(written(Format::SimpleSudoku) + "\nI367\n").first.board()[36], 7);
        const Game marked = readImport(test::contents(test::dataPath("sudoku/pencilmarks.txt"))).first;
        QVERIFY(marked.hasAutoNotes() && !marked.ruledOut(36).empty());
    }

    void otherGridsAreNotTakenForSudoku() {
        std::string minesweeper;
        for (int row = 0; row < side; ++row)
            minesweeper += "0001..211\n";
        QVERIFY(!looksLikeSudoku(minesweeper));
        QVERIFY(!looksLikeSudoku("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"));
        QVERIFY(looksLikeSudoku(line_));
    }
};

PARLOR_TEST(SudokuFormatsTest)

} // namespace parlor::sudoku

#include "sudoku_formats_test.moc"
