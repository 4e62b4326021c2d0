#include "widgets/io/files.h"

#include "core/base/message.h"
#include "core/text/numbers.h"
#include "widgets/io/console.h"
#include "widgets/io/file_names.h"

#include <QFileInfo>
#include <QIODevice>
#include <QSaveFile>

#include <fcntl.h>

#include <cstdio>
#include <utility>

namespace parlor {

std::unique_ptr<QFile> openFile(const QString& path) {
    if (QFileInfo(path).isDir())
        throw InputError(Message("This is a folder, not a file."));
    auto file = std::make_unique<QFile>();
    bool opened = false;
    if (path == "-") {
        makeBinary(stdin);
        // By its number: given the stream, Qt on Windows takes the end of a pipe for an error.
        constexpr int standardInput = 0;
        opened = file->open(standardInput, QIODevice::ReadOnly);
#ifdef Q_OS_LINUX
    } else if (const auto native = nativePath(path);
               native.native() != path.toStdString() && isPlainFile(path)) {
        opened = file->open(open(native.c_str(), O_RDONLY | O_CLOEXEC), QIODevice::ReadOnly,
                            QFile::AutoCloseHandle);
#endif
    } else {
        file->setFileName(path);
        opened = file->open(QIODevice::ReadOnly);
    }
    if (!opened)
        throw InputError(Message("The file cannot be opened: %1.", file->errorString().toStdString()));
    return file;
}

std::string readPiece(QFile& file) {
    std::string piece(1 << 16, '\0');
    const qint64 received = file.read(piece.data(), std::ssize(piece));
    if (received < 0)
        throw InputError(Message("The file cannot be read: %1.", file.errorString().toStdString()));
    piece.resize(received);
    return piece;
}

std::string readFile(const QString& path, std::size_t byteLimit) {
    const auto file = openFile(path);
    const auto statedSize = static_cast<std::size_t>(file->isSequential() ? 0 : file->size());
    if (statedSize > byteLimit)
        throw InputError(Message("The file is too large: %1, and the limit is %2.", formatBytes(statedSize),
                                 formatBytes(byteLimit)));
    // Pipes and devices state no size, so the limit is checked while reading too.
    constexpr std::size_t pieceSize = 1 << 16;
    std::string bytes;
    for (std::size_t wanted = statedSize + 1;; wanted = pieceSize) {
        const std::size_t had = bytes.size();
        // Doubling a long string would need three times the limit. Reserved pages cost nothing until used.
        if (constexpr std::size_t longPipe = 16 << 20; had > longPipe)
            bytes.reserve(byteLimit + pieceSize);
        bytes.resize(had + wanted);
        const qint64 received = file->read(&bytes[had], static_cast<qint64>(wanted));
        if (received < 0)
            throw InputError(Message("The file cannot be read: %1.", file->errorString().toStdString()));
        bytes.resize(had + received);
        if (bytes.size() > byteLimit)
            throw InputError(Message("The input is too large: the limit is %1.", formatBytes(byteLimit)));
        if (received == 0 || (statedSize > 0 && bytes.size() == statedSize))
            return bytes;
    }
}

void writeFile(const QString& path, std::string_view bytes) {
    QSaveFile file(path);
    // On a full disk commit() alone can report success and destroy the old file. Only an unbuffered write
    // that gets nowhere tells the cause.
    bool isWell = file.open(QIODevice::WriteOnly | QIODevice::Unbuffered);
    while (isWell && !bytes.empty()) {
        const qint64 written = file.write(bytes.data(), static_cast<qint64>(bytes.size()));
        isWell = written > 0;
        bytes.remove_prefix(isWell ? written : 0);
    }
    if (!(isWell && file.flush() && file.commit()))
        throw InputError(Message("The file cannot be written: %1.", file.errorString().toStdString()));
}

} // namespace parlor
