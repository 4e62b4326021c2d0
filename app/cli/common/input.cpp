#include "app/cli/common/input.h"

#include "widgets/io/files.h"

#include <algorithm>

namespace parlor::cli {

Status forEachFile(const std::vector<std::string>& paths, std::size_t byteLimit,
                   const std::function<Status(const std::string& path, std::string_view bytes)>& use) {
    Status worst = Status::Done;
    for (const std::string& path : paths) {
        try {
            worst = std::max(worst, use(path, readFile(QString::fromStdString(path), byteLimit)));
        } catch (const InputError& error) {
            printError(error.message(), path);
            worst = Status::BadInput;
        }
    }
    return worst;
}

} // namespace parlor::cli
