#include "core/tictactoe/formats.h"
#include "widgets/tictactoe/page.h"

namespace parlor::tictactoe {

Tab tab() {
    const auto recognise = [](const FileSample& file) {
        return sureIf(file.isTitled("tic-tac-toe"), looksLikeBoard(file.text));
    };
    const std::map<QString, QString> levels{
        {"beginner", Page::tr("Beginner")},       {"casual", Page::tr("Casual")},
        {"skilled", Page::tr("Skilled")},         {"master", Page::tr("Master")},
        {"%1-in-a-row", Page::tr("%1 in a row")}, {"two-people", Page::tr("Two people")}};
    return tabOf<Page>("tictactoe", Page::tr("Tic-tac-toe"), TabGroup::Puzzles, recognise, {"txt"},
                       boardByteLimit, levels);
}

} // namespace parlor::tictactoe
