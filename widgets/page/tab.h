#pragma once

#include "core/text/text.h"

#include <QString>
#include <QStringList>

#include <chrono>
#include <cstddef>
#include <map>
#include <string>

namespace parlor {

class Raster;
class TabPage;

/// The start of a file, from which a tab says whether the file is its own.
struct FileSample {
    static constexpr std::size_t byteLimit = 64 << 10;

    /// In lower case, without the dot. A hint only: content decides.
    std::string extension;
    /// The first bytes. The file may go on, so the last line may be cut short.
    std::string bytes;
    /// The same decoded, with "\n" line ends; empty if they are binary.
    std::string text;
    bool isFolder = false;

    static FileSample of(const QString& name, std::string_view bytes);
    [[nodiscard]] bool isNamed(const QStringList& extensions) const {
        return extensions.contains(extension.c_str());
    }
    [[nodiscard]] bool isTitled(std::string_view title) const {
        return startsWithIgnoringCase(trim(text), title);
    }
};

/// The tab that is surest gets the file; the open tab wins a tie. A tab is Certain of what it exports,
/// and of a format that is its alone.
enum class Sureness { No, Possible, Likely, Certain };

constexpr Sureness sureIf(bool isCertain, bool isLikely = false, bool isPossible = false) {
    return isCertain    ? Sureness::Certain
           : isLikely   ? Sureness::Likely
           : isPossible ? Sureness::Possible
                        : Sureness::No;
}

enum class TabGroup { Home, Games, Puzzles, Tools };

/// What the window knows of a tab before its page is built. Its icon is the resource "<id>/icon".
struct Tab {
    QString id;
    QString title;
    TabGroup group = TabGroup::Games;
    TabPage* (*create)() = nullptr;
    /// Must be quick, and must not throw.
    Sureness (*recognise)(const FileSample& sample) = nullptr;
    /// For the Open dialog, without dots.
    QStringList extensions;
    /// A longer file is refused unread.
    std::size_t byteLimit = 0;
    /// Titles for the parts of the level names that it stores, such as "no-guess". %1 stands for a number.
    std::map<QString, QString> levelWords{};

    /// Whether the start of a file shows several puzzles or games, for a tab that reads such files.
    bool (*holdsMany)(std::string_view text) = nullptr;
    /// Whether a picture shows this tab's game, which outranks what `recognise` says. It may take a second.
    bool (*knowsPicture)(const Raster& picture) = nullptr;
    /// While this tab is showing, a picture is its own whatever that shows.
    bool editsPictures = false;
    /// Its players compare their times to the hundredth of a second.
    bool showsHundredths = false;

    /// A stored level name in the user's language, as a row of labels: "Expert · No guessing".
    [[nodiscard]] QString titleOfLevel(const QString& level) const;
    /// A game's time, as finely as its players read it.
    [[nodiscard]] QString formatTime(std::chrono::milliseconds time) const;
};

/// The tab with this id, or null.
const Tab* findTab(const std::vector<Tab>& tabs, std::string_view id);

template <typename Page>
Tab tabOf(const QString& id, const QString& title, TabGroup group, Sureness (*recognise)(const FileSample&),
          const QStringList& extensions, std::size_t byteLimit,
          const std::map<QString, QString>& levelWords = {}) {
    return {id,        title,      group,     []() -> TabPage* { return new Page; },
            recognise, extensions, byteLimit, levelWords};
}

} // namespace parlor
