#include "widgets/maze/opening.h"

#include "core/maze/picture/shades.h"
#include "core/maze/sheet.h"
#include "core/maze/text_grid.h"
#include "core/picture/picture_file.h"
#include "widgets/io/pictures.h"
#include "widgets/io/sketches.h"
#include "widgets/kit/theme.h"

#include <QBuffer>
#include <QPainter>
#include <QTransform>

#include <utility>

namespace parlor::maze {
namespace {

constexpr int degreesInQuarterTurn = 90;

QImage thumbnailOf(const Raster& raster, Argb ground) {
    constexpr int side = 720;
    const Size size = raster.size();
    QImage image(QSize(size.width, size.height).scaled(side, side, Qt::KeepAspectRatio).expandedTo({1, 1}),
                 QImage::Format_RGB32);
    for (int y = 0; y < image.height(); ++y) {
        auto* const row = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < image.width(); ++x)
            row[x] = layOver(
                raster.at(Point{x * size.width / image.width(), y * size.height / image.height()}), ground);
    }
    return image;
}

Raster cropAndTurn(Raster raster, const PictureSource& source) {
    const QRect part = source.crop & QRect(0, 0, raster.size().width, raster.size().height);
    if (source.quarterTurns == 0 && part.isEmpty())
        return raster;
    return toRaster(toImage(raster).copy(part).transformed(
        QTransform().rotate(source.quarterTurns * degreesInQuarterTurn)));
}

/// What a pixel of the picture was taken for.
Cell cellUnder(Point pixel, const Cells& cells, const std::optional<Lattice>& lattice) {
    if (!lattice)
        return cells[pixel];
    const Point cell = lattice->cellAt(pixel);
    return lattice->boxOf(cell).contains(lattice->tilt.toUpright(pixel)) ? cells[cell] : Cell::Outside;
}

QImage makePreview(const Raster& raster, const Understanding& found, const Maze& maze) {
    constexpr int previewSide = 528;
    constexpr int endRadius = previewSide / 40;
    const Size size = raster.size();
    QImage preview(QSize(size.width, size.height)
                       .scaled(previewSide, previewSide, Qt::KeepAspectRatio)
                       .expandedTo({1, 1}),
                   QImage::Format_RGB32);
    const double scale = 1.0 * std::max(size.width, size.height) / previewSide;
    const Colors& inks = lightColors();
    const std::array tints{QRgb{0}, withAlpha(inks.blue, 0.75).rgba(), withAlpha(inks.amber, 0.3).rgba()};
    for (int y = 0; y < preview.height(); ++y) {
        auto* const row = reinterpret_cast<QRgb*>(preview.scanLine(y));
        for (int x = 0; x < preview.width(); ++x) {
            const Point pixel{static_cast<int>(x * scale), static_cast<int>(y * scale)};
            const Cell cell = cellUnder(pixel, maze.cells, found.lattice);
            row[x] = layOver(tints[static_cast<int>(cell)], layOver(raster.at(pixel), found.ground));
        }
    }
    QPainter painter(&preview);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(inks.surface, 3));
    painter.setBrush(inks.red);
    for (const Point end : {maze.start, maze.goal}) {
        const Point pixel = found.lattice ? found.lattice->pixelOf(end) : end;
        painter.drawEllipse(QPointF(pixel.x + 0.5, pixel.y + 0.5) / scale, endRadius, endRadius);
    }
    painter.end();
    return preview;
}

/// A file that is too large for a save, as a BMP often is, is packed afresh: without loss if that will do.
QByteArray fileToKeep(const QByteArray& file, const Raster& raster) {
    constexpr qsizetype largestKeptFile = 16 << 20;
    if (file.size() <= largestKeptFile)
        return file;
    const QImage image = toImage(raster);
    QByteArray packed = QByteArray::fromStdString(toPng(image));
    for (int quality = 90; quality > 0 && packed.size() > largestKeptFile; quality -= 20) {
        QBuffer buffer(&packed);
        buffer.open(QIODevice::WriteOnly | QIODevice::Truncate);
        image.save(&buffer, "JPEG", quality);
    }
    return packed;
}

} // namespace

OpenedPicture openPicture(const PictureSource& source, const Progress& progress) {
    constexpr int mostCellsUnderPicture = 65'000;
    constexpr int narrowestShownCorridor = 4;
    const std::string_view bytes(source.bytes.data(), source.bytes.size());
    std::optional<Plan> noted;
    if (const std::string note = noteIn(bytes, textByteLimit); !note.empty())
        noted = readNote(note).plan;
    if (noted && sniffPicture(bytes) != "png")
        return {Board(placeEnds(*noted).maze), nullptr};
    Raster raster = loadRaster(bytes);
    // Where the cells are its pixels, the artwork is worth keeping.
    if (noted && noted->cells.size() != raster.size())
        return {Board(placeEnds(*noted).maze), nullptr};
    const QByteArray kept = fileToKeep(source.bytes, raster);
    auto picture = std::make_shared<Picture>();
    picture->whole = thumbnailOf(raster, groundFor(raster));
    picture->wholeSize = {raster.size().width, raster.size().height};
    raster = cropAndTurn(std::move(raster), source);
    picture->found = understand(raster, source.corrections, progress);
    if (progress.cancelled())
        throw InputError(Message("Reading the picture was cancelled."));
    if (noted && noted->cells.size() == picture->found.plan.cells.size() && source.quarterTurns == 0) {
        picture->found.plan = std::move(*noted);
        picture->found.doubt = {};
    }
    auto [maze, endsFrom] = placeEnds(std::exchange(picture->found.plan, {}));
    picture->endsFrom = std::max(endsFrom, picture->found.endsFrom);
    picture->projection = Projection::of(picture->found.lattice, maze.cells);
    picture->preview = makePreview(raster, picture->found, maze);
    if (!picture->found.lattice || (maze.cells.size().area() <= mostCellsUnderPicture &&
                                    picture->projection.corridor >= narrowestShownCorridor))
        picture->backdrop = std::move(raster);
    picture->source = source;
    Board board(std::move(maze));
    board.awaitsEnds = !picture->found.doubt.empty();
    board.picture = {{"corrections", writeCorrections(source.corrections)},
                     {"quarter-turns", source.quarterTurns},
                     {"file", kept.toBase64().toStdString()}};
    if (!source.crop.isNull())
        board.picture["crop"] = {{"x", source.crop.x()},
                                 {"y", source.crop.y()},
                                 {"width", source.crop.width()},
                                 {"height", source.crop.height()}};
    return {std::move(board), std::move(picture)};
}

PictureSource readSource(const Json& json) {
    const auto cropped = [&](const char* key) {
        return json.contains("crop") ? readInt(json["crop"], key, 0, pictureSideLimit) : 0;
    };
    return {QByteArray::fromBase64(QByteArray::fromStdString(readString(json, "file"))),
            readCorrections(readField(json, "corrections")), readInt(json, "quarter-turns", 0, 3),
            QRect(cropped("x"), cropped("y"), cropped("width"), cropped("height"))};
}

} // namespace parlor::maze
