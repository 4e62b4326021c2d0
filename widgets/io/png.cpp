#include "widgets/io/png.h"

#include <QBuffer>

namespace parlor {

std::string toPng(const QImage& image) {
    QBuffer png;
    image.save(&png, "PNG");
    return png.data().toStdString();
}

} // namespace parlor
