#pragma once

#include <QFile>
#include <QString>
#include <cstddef>
#include <memory>
#include <string>
#include <string_view>

// Each of these throws InputError with the cause. The caller names the file.
namespace parlor {

/// Opens a file to read a piece at a time. "-" is standard input.
std::unique_ptr<QFile> openFile(const QString& path);

/// The next bytes of an open file; none at its end.
std::string readPiece(QFile& file);

/// A whole file's bytes. One longer than `byteLimit` is refused without being read.
std::string readFile(const QString& path, std::size_t byteLimit);

/// Replaces a file in one step: after a failure or a crash the old one is still whole.
void writeFile(const QString& path, std::string_view bytes);

} // namespace parlor
