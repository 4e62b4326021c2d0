#include "widgets/queens/tab.h"

#include "core/common/text.h"
#include "core/queens/formats.h"
#include "widgets/queens/page.h"

namespace parlor::queens {

Tab tab() {
    const auto recognise = [](const FileSample& sample) {
        if (startsWithIgnoringCase(trim(sample.text), "queens "))
            return Match::Certain;
        return looksLikeBoard(sample.text) ? Match::Likely : Match::No;
    };
    const auto create = []() -> GamePage* { return new Page; };
    return {"queens", Page::tr("Queens"), TabGroup::Puzzles, create, recognise, {"txt"}, boardByteLimit};
}

} // namespace parlor::queens
