#include "app/gui/window/file_routing.h"

#include "core/common/save_file.h"

#include <QFile>
#include <QFileInfo>

namespace parlor {

FileSample sampleFile(const QString& path) {
    const QFileInfo info(path);
    QFile file(path);
    // Reading a pipe here would take its start away from the importer.
    const bool isReadable = info.isFile() && file.open(QIODevice::ReadOnly);
    FileSample sample =
        FileSample::of(path, isReadable ? file.read(FileSample::byteLimit).toStdString() : std::string());
    sample.isFolder = info.isDir();
    return sample;
}

int tabFor(const FileSample& sample, const std::vector<Tab>& tabs, int current) {
    const auto savedGame = gameOfSaveFile(sample.text);
    const auto sureness = [&](const Tab& tab) {
        if (savedGame)
            return tab.id.toStdString() == *savedGame ? Match::Certain : Match::No;
        return tab.recognise(sample);
    };
    int best = current;
    Match bestMatch = sureness(tabs[current]);
    for (int index = 0; index < std::ssize(tabs); ++index) {
        if (const Match match = sureness(tabs[index]); match > bestMatch) {
            best = index;
            bestMatch = match;
        }
    }
    return best;
}

int tabForPasted(const FileSample& sample, const std::vector<Tab>& tabs, int current) {
    const int surest = tabFor(sample, tabs, current);
    const bool isClaimed = gameOfSaveFile(sample.text) || tabs[surest].recognise(sample) == Match::Certain;
    return isClaimed || tabs[current].recognise(sample) == Match::No ? surest : current;
}

} // namespace parlor
