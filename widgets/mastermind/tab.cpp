#include "core/mastermind/game_text.h"
#include "core/mastermind/scores.h"
#include "widgets/mastermind/page.h"

namespace parlor::mastermind {

Tab tab() {
    const auto recognise = [](const FileSample& file) {
        return sureIf(looksLikeGame(file.text), looksLikeScoreLog(file.text));
    };
    const std::map<QString, QString> levels{{"no-repeats", Page::tr("no repeats", "in a level's name")},
                                            {"tries%1", Page::tr("Tries: %1")}};
    return tabOf<Page>("mastermind", Page::tr("Mastermind"), TabGroup::Puzzles, recognise, {"txt", "log"},
                       scoreLogByteLimit, levels);
}

} // namespace parlor::mastermind
