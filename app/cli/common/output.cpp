#include "app/cli/common/output.h"

#include "widgets/io/console.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cstdio>

namespace parlor::cli {
namespace {

void writeTo(std::FILE* stream, std::string_view text) {
    std::fwrite(text.data(), 1, text.size(), stream);
}

void writeText(std::FILE* stream, std::string_view text) {
    // The second block of control characters is 0xC2 and a byte below 0xA0.
    const auto mayBeControl = [](unsigned char byte) {
        return ((byte < ' ') & (byte != '\n') & (byte != '\t')) | (byte == 0x7F) | (byte == 0xC2);
    };
    int suspects = 0;
    for (const char byte : text)
        suspects |= mayBeControl(byte);
    for (std::size_t at = 0; suspects != 0 && at < text.size(); ++at) {
        const std::size_t last = text[at] == '\xC2' ? at + 1 : at;
        if (mayBeControl(text[at]) != 0 && last < text.size() &&
            static_cast<unsigned char>(text[last]) < 0xA0) {
            writeTo(stream, text.substr(0, at));
            writeTo(stream, fmt::format("\\u{:04x}", static_cast<unsigned char>(text[last])));
            text.remove_prefix(last + 1);
            at = std::string_view::npos;
        }
    }
    writeTo(stream, text);
}

void printMessage(const Message& message, std::string_view file, std::string_view kind) {
    std::string text = "parlor-cli: ";
    if (file.empty()) {
        text += std::string(kind) + message.withPlace().text();
    } else {
        text += file == "-" ? "standard input" : file;
        if (message.line() > 0)
            text += fmt::format(":{}", message.line());
        if (message.line() > 0 && message.column() > 0)
            text += fmt::format(":{}", message.column());
        text += fmt::format(": {}{}", kind, message.text());
    }
    writeText(stderr, text + '\n');
}

} // namespace

void print(std::string_view text) {
    writeText(stdout, text);
}

void printLine(std::string_view text) {
    writeText(stdout, text);
    std::fputc('\n', stdout);
}

void printBytes(std::string_view bytes) {
    writeTo(stdout, bytes);
}

void printJson(const Json& object) {
    printLine(toText(object));
}

void printError(const Message& message, std::string_view file) {
    printMessage(message, file, "");
}

void printWarning(const Message& message, std::string_view file) {
    printMessage(message, file, "warning: ");
}

ProgressBar::ProgressBar(Elsewhere elsewhere) {
    if (standardErrorIsTerminal() || elsewhere == Elsewhere::Lines)
        painter_ = std::thread([this] { drawUntilDone(); });
}

ProgressBar::~ProgressBar() {
    if (!painter_.joinable())
        return;
    {
        const std::lock_guard lock(mutex_);
        done_ = true;
    }
    wake_.notify_one();
    painter_.join();
}

void ProgressBar::drawUntilDone() {
    constexpr int width = 40;
    bool drawn = false;
    int tenthsTold = 0;
    std::unique_lock lock(mutex_);
    while (!wake_.wait_for(lock, std::chrono::milliseconds(250), [this] { return done_; })) {
        const double fraction = std::min(progress_.fraction(), 1.0);
        if (fraction < 0)
            continue;
        if (!standardErrorIsTerminal()) {
            if (const int tenths = static_cast<int>(fraction * 10);
                std::exchange(tenthsTold, tenths) < tenths)
                writeTo(stderr, fmt::format("parlor-cli: {}0% done\n", tenths));
            continue;
        }
        const std::string filled(static_cast<std::size_t>(fraction * width), '#');
        writeTo(stderr, fmt::format("\r[{:<{}}] {:3.0f}%", filled, width, fraction * 100));
        drawn = true;
    }
    if (drawn)
        writeTo(stderr, fmt::format("\r{:{}}\r", "", width + 7));
}

} // namespace parlor::cli
