#include "app/gui/window/logging.h"

#include "widgets/io/data_folder.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>
#include <spdlog/sinks/rotating_file_sink.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

namespace parlor {
namespace {

void logQtMessage(QtMsgType type, const QMessageLogContext& /*context*/, const QString& text) {
    const auto level = type == QtDebugMsg     ? spdlog::level::debug
                       : type == QtInfoMsg    ? spdlog::level::info
                       : type == QtWarningMsg ? spdlog::level::warn
                                              : spdlog::level::err;
    spdlog::log(level, "Qt: {}", text.toStdString());
}

} // namespace

void startLogging() {
    constexpr std::size_t bytesPerFile = 1 << 20;
    constexpr std::size_t olderFilesKept = 2;
    try {
        const QByteArray path =
            QFile::encodeName(QDir::toNativeSeparators(dataFolder() + "/logs/parlor.log"));
        spdlog::set_default_logger(
            spdlog::rotating_logger_mt("parlor", path.toStdString(), bytesPerFile, olderFilesKept));
    } catch (const spdlog::spdlog_ex& error) {
        spdlog::set_default_logger(spdlog::stderr_logger_mt("parlor"));
        spdlog::warn("{}", error.what());
    }
    // The lines before a crash are the ones that matter.
    spdlog::flush_on(spdlog::level::info);
    qInstallMessageHandler(logQtMessage);
    spdlog::info("Parlor {} started, with Qt {}", QCoreApplication::applicationVersion().toStdString(),
                 qVersion());
}

} // namespace parlor
