// Where puzzles come from, and where they go: deals, imports, collections and exports.
#include "widgets/sudoku/page.h"

#include "core/sudoku/dealing/generator.h"
#include "core/sudoku/dealing/practice.h"
#include "core/sudoku/formats/game_text.h"
#include "core/sudoku/formats/reader.h"
#include "core/sudoku/formats/writer.h"
#include "widgets/io/files.h"
#include "widgets/sudoku/board_view.h"
#include "widgets/sudoku/booklet_dialog.h"
#include "widgets/sudoku/collection_dialog.h"

#include <QFileInfo>
#include <algorithm>

namespace parlor::sudoku {

void Page::begin(const Game& start, const Origin& from, QDate daily) {
    setWatching(false);
    chosen_.reset();
    practiceStep_.reset();
    rating_.reset();
    tool_ = Tool::Digit;
    adapter_.begin(start, from);
    view_->setCurrentCell(start.isBlankSheet() ? Point() : Point{side / 2, side / 2});
    beginRound(daily);
    rateInBackground();
}

void Page::replaceGame(const Game& start, const Origin& from) {
    nextGame_.emplace(start, from);
    perform(PageCommand::New);
    nextGame_.reset();
    setFocus();
}

void Page::newGame() {
    if (nextGame_) {
        begin(nextGame_->first, nextGame_->second);
        return;
    }
    const Level level = adapter_.preferences().level;
    Rng rng(freshSeed());
    begin(adapter_.freshGame(generate(level, rng)), {Origin::Kind::Dealt, level});
}

void Page::newDaily(QDate date) {
    const Board puzzle = dailyPuzzle(date.toString(Qt::ISODate).toStdString());
    begin(adapter_.freshGame(puzzle), {Origin::Kind::Daily, dailyLevel}, date);
}

void Page::rateInBackground() {
    ratingJob_.cancel();
    if (game().isBlankSheet() || !adapter_.solutions().isUnique())
        return;
    ratingJob_.start(
        {}, [puzzle = game().givens()](const JobContext& context) { return rate(puzzle, context); },
        [this](const Rating& rating) {
            rating_ = rating;
            panel().setStatus(heading(), detail());
        });
}

void Page::dealPracticeGame() {
    const auto technique = static_cast<Technique>(techniques_->currentIndex());
    job().start(
        tr("Looking for a position"),
        [technique](const JobContext& context) {
            Rng rng(freshSeed());
            return dealPractice(technique, rng, context);
        },
        [this, technique](const std::optional<Practice>& practice) {
            replaceGame(practice->game, {Origin::Kind::Practice, levelOf(technique), technique});
            practiceStep_ = practice->step;
            const bool places = !practice->step.place.empty();
            setTool(places ? Tool::Digit : Tool::Note);
            panel().say((places ? tr("Find the %1, and write the digit that it gives.")
                                : tr("Find the %1, and take out a note that it rules out."))
                            .arg(toQString(nameOf(technique))),
                        Tone::Hint);
        });
}

void Page::playTypedPuzzle() {
    begin(adapter_.freshGame(game().board()), {});
    setFocus();
}

void Page::restoreState(const Json& state) {
    Sitting sitting = readSitting(state);
    sitting.solved.insert(adapter_.sitting().solved.begin(), adapter_.sitting().solved.end());
    setWatching(false);
    practiceStep_.reset();
    rating_.reset();
    adapter_.restore(std::move(sitting));
    rateInBackground();
    rereadCollection();
}

void Page::importDocument(const Document& document) {
    constexpr std::size_t mostBytesReadAtOnce = 64 << 10;
    if (document.bytes.size() <= mostBytesReadAtOnce) {
        adopt(readImport(document.bytes), document.name, document.path);
        return;
    }
    job().start(
        tr("Reading the puzzles"), [bytes = document.bytes](const JobContext&) { return readImport(bytes); },
        [this, name = document.name, path = document.path](Import imported) {
            adopt(std::move(imported), name, path);
        });
}

void Page::importChallenge(const std::string& board, const Json& /*options*/) {
    begin(readImport(board).first, {});
    // "Empty board" is a kind of New.
    menuActions().front()->setEnabled(false);
}

void Page::adopt(Import imported, const QString& name, const QString& path) {
    if (imported.puzzles.size() == 1) {
        const bool isFresh = imported.first == Game(imported.puzzles[0]) && !imported.first.isBlankSheet();
        begin(isFresh ? adapter_.freshGame(imported.puzzles[0]) : imported.first, {});
    } else {
        collectionJob_.cancel();
        const auto unsolved = std::ranges::find_if_not(
            imported.puzzles, [this](const Board& puzzle) { return adapter_.wasSolved(puzzle); });
        const int first =
            unsolved == imported.puzzles.end() ? 0 : static_cast<int>(unsolved - imported.puzzles.begin());
        Collection& collection = adapter_.collection();
        collection = {(name.isEmpty() ? tr("Pasted puzzles") : name).toStdString(), path.toStdString(),
                      std::move(imported.puzzles), first};
        begin(adapter_.freshGame(collection.puzzles[first]), {});
    }
    if ((game().isBlankSheet() || confirmUnique()) && !imported.warning.empty())
        panel().say(toQString(imported.warning), Tone::Warning);
}

void Page::rereadCollection() {
    collectionJob_.cancel();
    if (adapter_.collection().size() > 0 || adapter_.collection().path.empty())
        return;
    collectionJob_.start(
        {},
        [path = QString::fromStdString(adapter_.collection().path)](const JobContext&) {
            try {
                return QFileInfo(path).isFile() ? readImport(readFile(path, collectionByteLimit)).puzzles
                                                : std::vector<Board>();
            } catch (const InputError&) {
                // The game in hand is whole without its collection, and the file may be back next time.
                return std::vector<Board>();
            }
        },
        [this](std::vector<Board> puzzles) {
            if (adapter_.collection().current < std::ssize(puzzles))
                adapter_.collection().puzzles = std::move(puzzles);
            showControls();
        });
}

void Page::playFromCollection(int index) {
    Collection& collection = adapter_.collection();
    if (index < 0 || index >= collection.size())
        return;
    if (index == collection.current && adapter_.isInCollection())
        return;
    replaceGame(adapter_.freshGame(collection.puzzles[index]), {});
    collection.current = index;
    showControls();
    noteChange();
    confirmUnique();
}

void Page::browseCollection() {
    auto* dialog = new CollectionDialog(adapter_, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &CollectionDialog::chosen, this, &Page::playFromCollection);
    dialog->open();
}

std::string Page::boardText() const {
    return writeGame(game());
}

std::vector<ExportFormat> Page::exportFormats() const {
    const auto givensAs = [this](const QString& title, const QString& extension, Format format) {
        return ExportFormat::quick(title, extension,
                                   [this, format] { return writeBoard(game().puzzle(), format); });
    };
    const auto askForBooklet = [this] {
        BookletDialog dialog(adapter_.sitting(), window());
        return dialog.exec() == QDialog::Accepted ? dialog.writer() : ExportFormat::Writer();
    };
    return {
        ExportFormat::quick(tr("Text, with your digits and notes"), "txt", [this] { return boardText(); }),
        {tr("PDF to print"), "pdf", askForBooklet},
        givensAs(tr("The puzzle on one line"), "sdm", Format::Line),
        givensAs(tr("The puzzle as a grid"), "grid", Format::Grid),
        givensAs(tr("SadMan and SudoCue"), "sdk", Format::Sdk),
        givensAs(tr("Simple Sudoku"), "ss", Format::SimpleSudoku),
        givensAs(tr("Spreadsheet"), "csv", Format::Csv)};
}

} // namespace parlor::sudoku
