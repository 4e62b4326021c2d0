#pragma once

#include "widgets/common/game_page.h"

#include <QObject>
#include <QThreadPool>
#include <mutex>
#include <set>

namespace parlor {

/// Keeps one file for each tab, rewritten after every change. Writing happens on a thread of its own, so a
/// slow disk never holds up a move.
class Autosave : public QObject {
    Q_OBJECT

public:
    /// A read-only one restores games and writes nothing.
    explicit Autosave(bool readOnly);
    ~Autosave() override;

    /// Starts the page from its file, and saves it from then on. A file that cannot be read is set aside,
    /// never overwritten, and the page says so.
    void adopt(GamePage& page);
    /// Saves every page now, and waits until it is on disk.
    void flush();

    /// Replaces any file in the background. Of several writes that are waiting, only the last is made.
    void write(const QString& path, std::function<std::string()> makeBytes);
    /// Renames a file that could not be read, and tells the user.
    void setAside(const QString& path, const Message& cause);

signals:
    /// With no text once saving works again.
    void troubleChanged(const QString& text);

private:
    void saveChangedPages();
    void writeWaiting(const QString& path);

    bool readOnly_;
    std::vector<GamePage*> pages_;
    std::set<GamePage*> changed_;
    /// Files that could be neither read nor moved, and so must not be replaced.
    std::set<QString> untouchable_;
    std::mutex mutex_;
    std::map<QString, std::function<std::string()>> waiting_;
    /// Only the writing thread uses this.
    std::set<QString> failing_;
    QThreadPool writer_;
};

} // namespace parlor
