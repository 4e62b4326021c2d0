#include "app/cli/common/output.h"

#include "widgets/io/console.h"

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <fmt/format.h>

namespace parlor::cli {
namespace {

void writeTo(std::FILE* stream, std::string_view text) {
    std::fwrite(text.data(), 1, text.size(), stream);
}

void printMessage(const Message& message, std::string_view file, std::string_view kind) {
    std::string text = "parlor-cli: ";
    if (file.empty()) {
        text += std::string(kind) + message.textWithPlace();
    } else {
        text += file == "-" ? "standard input" : file;
        if (message.line() > 0)
            text += fmt::format(":{}", message.line());
        if (message.line() > 0 && message.column() > 0)
            text += fmt::format(":{}", message.column());
        text += fmt::format(": {}{}", kind, message.text());
    }
    writeTo(stderr, text + '\n');
}

} // namespace

void print(std::string_view text) {
    writeTo(stdout, text);
}

void printLine(std::string_view text) {
    writeTo(stdout, text);
    std::fputc('\n', stdout);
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

ProgressBar::ProgressBar() {
    if (standardErrorIsTerminal())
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
    std::unique_lock lock(mutex_);
    while (!wake_.wait_for(lock, std::chrono::milliseconds(250), [this] { return done_; })) {
        const double fraction = std::min(progress_.fraction(), 1.0);
        if (fraction < 0)
            continue;
        const std::string filled(static_cast<std::size_t>(fraction * width), '#');
        writeTo(stderr, fmt::format("\r[{:<{}}] {:3.0f}%", filled, width, fraction * 100));
        drawn = true;
    }
    if (drawn)
        writeTo(stderr, fmt::format("\r{:{}}\r", "", width + 7));
}

} // namespace parlor::cli
