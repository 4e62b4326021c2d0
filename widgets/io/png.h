#pragma once

#include <QImage>
#include <string>

namespace parlor {

/// The bytes of a PNG file.
std::string toPng(const QImage& image);

} // namespace parlor
