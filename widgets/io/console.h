#pragma once

#include <cstdio>

// The standard streams, which need care only on Windows.
namespace parlor {

/// Stops the stream from changing line ends, or ending at a Ctrl+Z.
void makeBinary(std::FILE* stream);
/// False for a window that was started with no console and no redirection.
bool hasStandardError();
bool standardErrorIsTerminal();

/// While it lives, output is the same UTF-8 bytes on every system, and a console shows them as such.
class Utf8Console {
public:
    Utf8Console();
    ~Utf8Console();
    Utf8Console(const Utf8Console&) = delete;
    Utf8Console& operator=(const Utf8Console&) = delete;

private:
    [[maybe_unused]] unsigned inputCodePage_ = 0;
    [[maybe_unused]] unsigned outputCodePage_ = 0;
};

} // namespace parlor
