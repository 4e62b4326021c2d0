#include "widgets/io/console.h"

#include <QtGlobal>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#else
#include <unistd.h>
#endif

namespace parlor {

#ifdef Q_OS_WIN

void makeBinary(std::FILE* stream) {
    _setmode(_fileno(stream), _O_BINARY);
}

bool hasStandardError() {
    return GetFileType(GetStdHandle(STD_ERROR_HANDLE)) != FILE_TYPE_UNKNOWN;
}

bool standardErrorIsTerminal() {
    return _isatty(_fileno(stderr)) != 0;
}

Utf8Console::Utf8Console() : inputCodePage_(GetConsoleCP()), outputCodePage_(GetConsoleOutputCP()) {
    makeBinary(stdout);
    makeBinary(stderr);
    SetConsoleCP(CP_UTF8);
    SetConsoleOutputCP(CP_UTF8);
}

Utf8Console::~Utf8Console() {
    std::fflush(nullptr);
    // The console is the shell's, and outlives this program.
    SetConsoleCP(inputCodePage_);
    SetConsoleOutputCP(outputCodePage_);
}

#else

void makeBinary(std::FILE* /*stream*/) {}

bool hasStandardError() {
    return true;
}

bool standardErrorIsTerminal() {
    return isatty(STDERR_FILENO) != 0;
}

Utf8Console::Utf8Console() = default;

Utf8Console::~Utf8Console() {
    std::fflush(nullptr);
}

#endif

} // namespace parlor
