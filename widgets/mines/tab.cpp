#include "core/mines/board_text.h"
#include "core/mines/mbf.h"
#include "core/mines/replays/replay.h"
#include "widgets/mines/page.h"

namespace parlor::mines {

Tab tab() {
    const auto recognise = [](const FileSample& file) {
        const Resemblance like = resemblanceOf(file.text);
        return sureIf(looksLikeMbf(file.bytes, file.bytes.size() >= FileSample::byteLimit) ||
                          like == Resemblance::Titled || looksLikeReplay(file.bytes),
                      like != Resemblance::None || file.isNamed({"mbf", "avf", "rmv", "evf"}));
    };
    const std::map<QString, QString> levels{
        {"beginner", Page::tr("Beginner")},
        {"intermediate", Page::tr("Intermediate")},
        {"expert", Page::tr("Expert")},
        {"%1", Page::tr("Mines: %1")},
        {"no-guess", Page::tr("No guessing")},
        {"easy", Page::tr("easy", "a grade of logic, after a level's name")},
        {"medium", Page::tr("medium", "a grade of logic, after a level's name")},
        {"hard", Page::tr("hard", "a grade of logic, after a level's name")},
        {"fiendish", Page::tr("fiendish", "a grade of logic, after a level's name")}};
    Tab made = tabOf<Page>("mines", Page::tr("Minesweeper"), TabGroup::Games, recognise,
                           {"mbf", "txt", "avf", "rmv", "evf"}, replayByteLimit, levels);
    made.showsHundredths = true;
    return made;
}

} // namespace parlor::mines
