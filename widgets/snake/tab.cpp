#include "core/snake/board_text.h"
#include "widgets/snake/page.h"

namespace parlor::snake {

Tab tab() {
    const auto recognise = [](const FileSample& file) { return sureIf(looksLikeBoard(file.text)); };
    const std::map<QString, QString> levels{
        {"open", Page::tr("open", "a board without obstacles")},
        {"pillars", Page::tr("pillars")},
        {"corners", Page::tr("corners")},
        {"lanes", Page::tr("lanes")},
        {"island", Page::tr("island")},
        {"wrapping", Page::tr("wrapping", "edges that lead to the other side")},
        {"walls", Page::tr("walls")},
        {"poison%1", Page::tr("Poison: %1")},
        {"stepped", Page::tr("stepped", "a speed: one step a key")},
        {"slow", Page::tr("slow")},
        {"normal", Page::tr("normal")},
        {"fast", Page::tr("fast")},
        {"frantic", Page::tr("frantic")},
        {"classic", Page::tr("classic")},
        {"level-%1", Page::tr("Level %1", "of the campaign")},
        {"daily", Page::tr("daily")},
        {"computer", Page::tr("computer")},
        {"easy", Page::tr("easy")},
        {"hard", Page::tr("hard")}};
    return tabOf<Page>("snake", Page::tr("Snake"), TabGroup::Games, recognise, {"txt"}, boardByteLimit,
                       levels);
}

} // namespace parlor::snake
