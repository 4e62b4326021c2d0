#pragma once

#include <QTemporaryDir>
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

namespace parlor {

/// Gives a benchmark's windows a data folder of their own, and keeps their log out of the printed figures.
class ScratchData {
public:
    ScratchData() {
        qputenv("PARLOR_DATA_DIR", folder_.path().toUtf8());
        spdlog::set_default_logger(spdlog::stderr_logger_mt("benchmark"));
    }

private:
    QTemporaryDir folder_;
};

} // namespace parlor
