#include "core/common/file_format.h"

#include <limits>

namespace parlor {

int checkFormat(const Json& file, std::string_view format, int newest) {
    if (!file.contains("format") || readString(file, "format") != format)
        throw InputError(Message("This is another kind of file: its \"format\" should be \"%1\".", format));
    const int version = readInt(file, "version", 1, std::numeric_limits<int>::max());
    if (version > newest)
        throw InputError(Message("This was written by a newer Parlor, in format %1; this one reads up to %2.",
                                 version, newest));
    return version;
}

std::chrono::milliseconds readRoundTime(const Json& object) {
    constexpr std::chrono::milliseconds longest = std::chrono::years(100);
    return std::chrono::milliseconds(readInt64(object, "milliseconds", 0, longest.count()));
}

} // namespace parlor
