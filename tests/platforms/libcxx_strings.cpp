// Debian's Qt has these two for libstdc++'s strings only. This supplies them to the build with libc++.
#include <QByteArray>
#include <string>

QByteArray QByteArray::fromStdString(const std::string& s) {
    return {s.data(), static_cast<qsizetype>(s.size())};
}

std::string QByteArray::toStdString() const {
    return {constData(), static_cast<std::size_t>(size())};
}
