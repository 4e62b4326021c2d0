#include "core/chess/pgn/diagram.h"
#include "core/chess/pgn/pgn_reader.h"
#include "core/chess/puzzles/puzzle_csv.h"
#include "widgets/chess/page.h"

namespace parlor::chess {

Tab tab() {
    const auto recognise = [](const FileSample& file) {
        return sureIf(looksLikeChess(file.text) || looksLikePuzzleCsv(file.text),
                      file.isNamed({"pgn", "fen", "epd"}));
    };
    const std::map<QString, QString> levels{{"level %1", Page::tr("Level %1")},
                                            {"territory %1", Page::tr("Territory, level %1")},
                                            {"about %1", Page::tr("About %1", "a rating")},
                                            {"puzzle", Page::tr("Puzzle")},
                                            {"chess960", Page::tr("Chess960")},
                                            {"end games", Page::tr("End games")},
                                            {"other engine", Page::tr("Other engine")}};
    Tab chess = tabOf<Page>("chess", Page::tr("Chess"), TabGroup::Games, recognise,
                            {"pgn", "fen", "epd", "txt", "csv"}, pgnByteLimit, levels);
    chess.holdsMany = [](std::string_view text) {
        PgnReader reader(text);
        return (looksLikeChess(text) && reader.next() != nullptr && reader.next() != nullptr);
    };
    return chess;
}

} // namespace parlor::chess
