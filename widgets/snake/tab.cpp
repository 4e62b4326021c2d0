#include "widgets/snake/tab.h"

#include "core/snake/board_text.h"
#include "widgets/snake/page.h"

namespace parlor::snake {

Tab tab() {
    return {
        .id = "snake",
        .title = Page::tr("Snake"),
        .group = TabGroup::Games,
        .create = []() -> GamePage* { return new Page; },
        .recognise =
            [](const FileSample& sample) { return looksLikeBoard(sample.text) ? Match::Certain : Match::No; },
        .extensions = {"txt"},
        .byteLimit = boardByteLimit};
}

} // namespace parlor::snake
