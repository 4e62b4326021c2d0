#pragma once

#include <QFileSystemWatcher>
#include <QLockFile>
#include <QStringList>

namespace parlor {

/// Two windows would overwrite each other's saves, so a second launch leaves its request in a watched
/// folder for the first, and exits. The Finder makes no second launch, and sends its files as events.
class SingleInstance : public QObject {
    Q_OBJECT

public:
    SingleInstance();

    /// False only if another Parlor is running on the same data folder.
    [[nodiscard]] bool isFirst() const { return isFirst_; }
    /// Throws InputError if the request cannot be written.
    static void handOver(const QString& tabId, const QStringList& paths);
    /// Raises `requested` from now on, starting with any request that is already waiting.
    void listen();

signals:
    void requested(const QString& tabId, const QStringList& paths);

protected:
    bool eventFilter(QObject* receiver, QEvent* event) override;

private:
    void takeRequests();

    QLockFile lock_;
    bool isFirst_ = true;
    QFileSystemWatcher watcher_;
};

} // namespace parlor
