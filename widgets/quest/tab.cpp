#include "widgets/quest/tab.h"

#include "core/quest/quest_file.h"
#include "widgets/quest/quest_page.h"

namespace parlor::quest {

Tab tab() {
    return {
        .id = "quest",
        .title = QuestPage::tr("Quest"),
        .group = TabGroup::Puzzles,
        .create = []() -> GamePage* { return new QuestPage; },
        .recognise =
            [](const FileSample& sample) { return looksLikeQuest(sample.text) ? Match::Certain : Match::No; },
        .extensions = {"json"},
        .byteLimit = questByteLimit};
}

} // namespace parlor::quest
