#include "app/cli/common/input.h"

#include "core/picture/picture_file.h"
#include "core/text/encoding.h"
#include "widgets/io/files.h"

#include <algorithm>

namespace parlor::cli {

namespace {

std::string namedEncoding;

} // namespace

void nameInputEncoding(const std::string& encoding) {
    if (!encoding.empty())
        toUtf8({}, encoding);
    namedEncoding = encoding;
}

const std::string& inputEncoding() {
    return namedEncoding;
}

std::string readInput(const std::string& path, std::size_t byteLimit) {
    std::string bytes = readFile(QString::fromStdString(path), byteLimit);
    if (!namedEncoding.empty() && sniffPicture(bytes).empty())
        return toUtf8(bytes, namedEncoding);
    return bytes;
}

Status forEachPath(const std::vector<std::string>& paths,
                   const std::function<Status(const std::string& path)>& use) {
    Status worst = Status::Done;
    for (const std::string& path : paths) {
        try {
            worst = std::max(worst, use(path));
        } catch (const InputError& error) {
            printError(error.message(), path);
            worst = Status::BadInput;
        }
    }
    return worst;
}

Status forEachFile(const std::vector<std::string>& paths, std::size_t byteLimit,
                   const std::function<Status(const std::string& path, std::string_view bytes)>& use) {
    return forEachPath(paths, [&](const std::string& path) { return use(path, readInput(path, byteLimit)); });
}

} // namespace parlor::cli
