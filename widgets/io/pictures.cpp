#include "widgets/io/pictures.h"

#include "core/base/message.h"
#include "core/picture/picture_file.h"
#include "core/text/numbers.h"
#include "widgets/io/application.h"

#include <QBuffer>
#include <QByteArrayView>
#include <QImageReader>
#include <QSize>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>
#include <cstring>

namespace parlor {
namespace {

constexpr std::size_t svgByteLimit = std::size_t{16} << 20;

/// Qt 6.4 widens the channels of a 16-bit BMP by shifting, so that white comes out grey.
void stretchChannels(QImage& image, const std::array<std::uint32_t, 3>& masks) {
    const auto stretch = [&masks](int value, int channel) {
        const int bits = std::clamp(std::popcount(masks[channel]), 1, 8);
        const int brightest = (1 << bits) - 1;
        return ((value >> (8 - bits)) * 255 + brightest / 2) / brightest;
    };
    image.convertTo(QImage::Format_ARGB32);
    for (int y = 0; y < image.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(image.scanLine(y));
        std::transform(row, row + image.width(), row, [&](QRgb old) {
            return qRgba(stretch(qRed(old), 0), stretch(qGreen(old), 1), stretch(qBlue(old), 2), qAlpha(old));
        });
    }
}

/// An SVG is drawn at its own size, unless that is too small to show thin lines or too large to hold.
QSize drawingSizeOf(QSize stated) {
    constexpr int smallestSide = 300;
    constexpr int enlargedSide = 1200;
    constexpr int reducedSide = 4000;
    const int side = std::max(stated.width(), stated.height());
    if (side > pictureSideLimit)
        return stated.scaled(reducedSide, reducedSide, Qt::KeepAspectRatio).expandedTo({1, 1});
    const int times = side < smallestSide ? enlargedSide / side : 1;
    return stated * times;
}

template <typename Pixel>
std::vector<Pixel> unpaddedRows(const QImage& image) {
    const auto width = static_cast<std::size_t>(image.width());
    std::vector<Pixel> pixels(width * image.height());
    for (int y = 0; y < image.height(); ++y)
        std::memcpy(&pixels[y * width], image.constScanLine(y), width * sizeof(Pixel));
    return pixels;
}

} // namespace

bool looksLikePicture(std::string_view bytes) {
    return !sniffPicture(bytes).empty();
}

Raster loadRaster(std::string_view bytes) {
    const std::string_view format = sniffPicture(bytes);
    if (bytes.empty())
        throw InputError(Message("There is nothing to read: it is empty."));
    if (format.empty())
        throw InputError(Message("This is not a BMP, PNG, JPEG, GIF, WebP, SVG, PBM or PGM picture."));
    if (!QImageReader::supportedImageFormats().contains(QByteArrayView(format)))
        throw InputError(Message("This picture needs Qt's image plugin for %1, which is not installed.",
                                 std::string(format)));
    if (format == "svg" && bytes.size() > svgByteLimit)
        throw InputError(
            Message("The SVG is too large: the limit is %1 MiB.", std::to_string(svgByteLimit >> 20)));
    if (format == "svg")
        needFonts();
    const std::string spaced = tidyPlainPicture(bytes, pictureSideLimit);
    if (!spaced.empty())
        bytes = spaced;

    // Qt's own limit counts four bytes a pixel or more whatever the file has, and gives no reason.
    constexpr int allocationLimitMib = 1024;
    QImageReader::setAllocationLimit(allocationLimitMib);
    QByteArray data = QByteArray::fromRawData(bytes.data(), static_cast<qsizetype>(bytes.size()));
    QBuffer buffer(&data);
    QImageReader reader(&buffer, QByteArray(format.data(), static_cast<qsizetype>(format.size())));
    reader.setAutoTransform(true);

    // A BMP stored from the top down states a negative height.
    QSize size(reader.size().width(), reader.size().width() < 0 ? 0 : std::abs(reader.size().height()));
    const Message limit = formatGrouped(pictureSideLimit);
    if (size.isEmpty())
        throw InputError(Message(
            "The picture's header is cut off or damaged, or states a size far past the limit of %1×%1.",
            limit));
    if (format == "svg") {
        size = drawingSizeOf(size);
        reader.setScaledSize(size);
    }
    if (std::max(size.width(), size.height()) > pictureSideLimit)
        throw InputError(Message("The picture is too large: %1×%2 pixels, and the limit is %3×%3.",
                                 formatGrouped(size.width()), formatGrouped(size.height()), limit));
    if (isPictureCutOff(bytes, {size.width(), size.height()}))
        throw InputError(Message("The picture is cut off: the file ends before its last pixel."));
    QImage image = reader.read();
    if (image.isNull())
        throw InputError(Message("The picture is cut off or damaged: its pixels cannot be decoded."));
    if (format == "bmp" && BmpLayout(bytes).bitsPerPixel == 16)
        stretchChannels(image, BmpLayout(bytes).channelMasks);
    return toRaster(image);
}

std::string encodeRaster(const Raster& raster, PictureFormat format) {
    QBuffer buffer;
    if (!toImage(raster).save(&buffer, format == PictureFormat::Png ? "png" : "bmp"))
        throw InputError(Message("The picture cannot be encoded."));
    return buffer.data().toStdString();
}

PictureFormat pictureFormatOf(const QString& path) {
    if (path.endsWith(".png", Qt::CaseInsensitive))
        return PictureFormat::Png;
    if (path.endsWith(".bmp", Qt::CaseInsensitive))
        return PictureFormat::Bmp;
    throw InputError(Message("A picture's name must end in .png or .bmp, unlike %1.", path.toStdString()));
}

Raster toRaster(const QImage& image) {
    const Size size{image.width(), image.height()};
    if (image.format() == QImage::Format_Grayscale16)
        return toRaster(image.convertToFormat(QImage::Format_Grayscale8));
    if (image.colorCount() > 0 || image.format() == QImage::Format_Grayscale8) {
        const QImage indexed = image.convertToFormat(QImage::Format_Indexed8);
        const QList<QRgb> palette = indexed.colorTable();
        return {size, unpaddedRows<std::uint8_t>(indexed), {palette.begin(), palette.end()}};
    }
    const bool isReady = image.format() == QImage::Format_RGB32;
    return {size, unpaddedRows<Argb>(isReady ? image : image.convertToFormat(QImage::Format_ARGB32))};
}

QImage toImage(const Raster& raster) {
    const auto [width, height] = raster.size();
    if (!raster.isIndexed()) {
        const bool isOpaque =
            std::ranges::all_of(raster.colours(), [](Argb colour) { return alphaOf(colour) == 255; });
        return QImage(reinterpret_cast<const uchar*>(raster.colours().data()), width, height,
                      isOpaque ? QImage::Format_RGB32 : QImage::Format_ARGB32)
            .copy();
    }
    QImage image = QImage(raster.indices().data(), width, height, width, QImage::Format_Indexed8).copy();
    image.setColorTable({raster.palette().begin(), raster.palette().end()});
    return image;
}

std::string toPng(const QImage& image) {
    QBuffer png;
    image.save(&png, "PNG");
    return png.data().toStdString();
}

} // namespace parlor
