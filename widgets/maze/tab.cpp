#include "widgets/maze/tab.h"

#include "core/maze/text_grid.h"
#include "widgets/io/pictures.h"
#include "widgets/maze/maze_page.h"

namespace parlor::maze {
namespace {

Match recogniseMaze(const FileSample& sample) {
    if (looksLikePicture(sample.bytes))
        return Match::Likely;
    constexpr std::array matchOfLikeness{Match::No, Match::Possible, Match::Likely, Match::Certain};
    return matchOfLikeness[static_cast<int>(likenessToMaze(sample.text))];
}

} // namespace

Tab tab() {
    Tab made{"maze",          MazePage::tr("Maze"),
             TabGroup::Games, []() -> GamePage* { return new MazePage; },
             recogniseMaze,   {"bmp", "png", "jpg", "jpeg", "gif", "pbm", "pgm", "ppm", "txt", "map", "scen"},
             pictureByteLimit};
    made.hasDaily = true;
    made.levelWords = {{"small", MazePage::tr("Small")},
                       {"medium", MazePage::tr("Medium")},
                       {"large", MazePage::tr("Large")}};
    return made;
}

} // namespace parlor::maze
