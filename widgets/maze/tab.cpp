#include "core/maze/text_grid.h"
#include "widgets/io/pictures.h"
#include "widgets/io/sketches.h"
#include "widgets/maze/page.h"

namespace parlor::maze {

Tab tab() {
    const auto recognise = [](const FileSample& file) {
        const Likeness like = looksLikePicture(file.bytes) ? Likeness::Strong : likenessToMaze(file.text);
        // A PDF names its creator in UTF-16.
        using namespace std::string_view_literals;
        const bool isOurPdf =
            looksLikePdf(file.bytes) && file.bytes.find("\0P\0a\0r\0l\0o\0r"sv) != std::string::npos;
        return sureIf(like == Likeness::Named, like == Likeness::Strong,
                      like == Likeness::Slight || isOurPdf);
    };
    const std::map<QString, QString> levels{
        {"small", Page::tr("Small")},       {"medium", Page::tr("Medium")},
        {"large", Page::tr("Large")},       {"round", Page::tr("Round", "a maze's shape")},
        {"hex", Page::tr("Hexagons")},      {"diagonal", Page::tr("Diagonal steps")},
        {"triangle", Page::tr("Triangle")}, {"outline", Page::tr("Outline", "a maze's shape")}};
    return tabOf<Page>(
        "maze", Page::tr("Maze"), TabGroup::Games, recognise,
        {"bmp", "png", "jpg", "jpeg", "gif", "webp", "svg", "pdf", "pbm", "pgm", "ppm", "txt", "map", "scen"},
        pictureByteLimit, levels);
}

} // namespace parlor::maze
