#include "widgets/pixels/tab.h"

#include "core/pixels/formats.h"
#include "widgets/io/pictures.h"
#include "widgets/pixels/pixels_page.h"

namespace parlor::pixels {
namespace {

/// Maze is as sure of a picture and comes first, so one opens here only if this tab is showing.
Match recogniseDrawing(const FileSample& sample) {
    if (looksLikePicture(sample.bytes))
        return Match::Likely;
    return looksLikeCanvas(sample.text) ? Match::Certain : Match::No;
}

} // namespace

Tab tab() {
    return {"pixels",         PixelsPage::tr("Pixels"),
            TabGroup::Tools,  []() -> GamePage* { return new PixelsPage; },
            recogniseDrawing, {"png", "bmp", "gif", "txt"},
            pictureByteLimit};
}

} // namespace parlor::pixels
