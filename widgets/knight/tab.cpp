#include "widgets/knight/tab.h"

#include "core/common/text.h"
#include "core/knight/formats.h"
#include "widgets/knight/page.h"

namespace parlor::knight {

Tab tab() {
    const auto recognise = [](const FileSample& sample) {
        if (startsWithIgnoringCase(trim(sample.text), "knight's "))
            return Match::Certain;
        return looksLikeBoard(sample.text) ? Match::Likely : Match::No;
    };
    const auto create = []() -> GamePage* { return new Page; };
    return {"knight", Page::tr("Knight"), TabGroup::Puzzles, create, recognise, {"txt"}, boardByteLimit};
}

} // namespace parlor::knight
