// Page's saves, imports and exports.
#include "widgets/chess/page.h"

#include "core/chess/pgn/diagram.h"
#include "core/chess/pgn/pgn_writer.h"
#include "core/chess/rules/fen.h"

namespace parlor::chess {

std::string Page::boardText() const {
    return toDiagram(shownPosition());
}

std::vector<ExportFormat> Page::exportFormats() const {
    return {ExportFormat::quick(tr("Position as text"), "txt", [this] { return boardText(); }),
            ExportFormat::quick(tr("Game as PGN"), "pgn",
                                [this] { return toPgn(adapter_.contest().playedRecord()); }),
            ExportFormat::quick(tr("Position as FEN"), "fen",
                                [this] { return toUnambiguousFen(shownPosition()) + '\n'; })};
}

Json Page::saveState() const {
    return adapter_.save();
}

void Page::restoreState(const Json& state) {
    adapter_.restore(state);
}

void Page::importDocument(const Document& document) {
    // Read in a few milliseconds, so that a pasted position is on the board at once.
    constexpr std::size_t smallFile = 64 << 10;
    if (document.bytes.size() <= smallFile) {
        takeFile(document.name, readChessFile(document.bytes));
        return;
    }
    job().start(
        tr("Reading the games"),
        [bytes = document.bytes](const JobContext& context) { return readChessFile(bytes, context); },
        [this, name = document.name](const ChessFile& file) { takeFile(name, file); });
}

void Page::takeFile(const QString& name, const ChessFile& file) {
    if (file.collection && file.collection->games().size() > 1) {
        showCollection(name, file.collection);
        return;
    }
    if (file.position)
        adapter_.startFrom(*file.position, adapter_.preferences().seating,
                           adapter_.preferences().timeControl);
    else
        adapter_.startStudy(file.collection->record(0));
    beginRound();
    panel().say(toQString(Message::sentences(file.warnings)), Tone::Warning);
}

void Page::showCollection(const QString& name, const std::shared_ptr<const Collection>& collection) {
    constexpr std::ptrdiff_t errorsNamed = 3;
    setPaused(false);
    list_->setCollection(name, collection);
    gamePanel_->offerGameList();
    setMode(Mode::List);
    const std::vector<Message>& errors = collection->errors();
    if (errors.empty())
        return;
    QStringList lines{tr("Games that cannot be read: %1. The list marks them.").arg(errors.size())};
    for (const Message& error : std::span(errors).first(std::min(errorsNamed, std::ssize(errors))))
        lines += toQString(error);
    panel().say(lines.join('\n'), Tone::Warning);
}

void Page::importChallenge(const std::string& board, const Json& options) {
    constexpr std::array<std::string_view, 2> styles{"standard", "territory"};
    const std::optional<Position> position = readPositionText(board);
    if (!position)
        throw InputError(Message("A chess challenge needs a FEN."));
    Seating seating;
    if (options.contains("level"))
        seating.level = readInt(options, "level", Seating::easiestLevel, Seating::hardestLevel);
    if (options.contains("style") && readEnum<Style>(options, "style", styles) == Style::Territory)
        seating.opponent = OpponentKind::Territory;
    gamePanel_->lockSetUp();
    adapter_.startFrom(*position, seating, {});
    if (seating.opponent == OpponentKind::Territory && !adapter_.preferences().showsTerritory)
        adapter_.toggle(&Preferences::showsTerritory);
    beginRound();
    // A problem's time is in finding its first move.
    noteMove();
}

} // namespace parlor::chess
