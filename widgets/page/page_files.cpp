#include "widgets/page/page_files.h"

#include "core/text/decoding.h"
#include "widgets/io/file_names.h"
#include "widgets/io/files.h"
#include "widgets/io/folders.h"
#include "widgets/io/pictures.h"
#include "widgets/kit/wording.h"
#include "widgets/page/tab_page.h"

#include <QFileDialog>
#include <QFileInfo>

#include <spdlog/spdlog.h>

namespace parlor {
namespace {

Document readDocument(const QString& path, std::size_t byteLimit) {
    const QFileInfo file(path);
    const bool isSave =
        isPlainFile(path) && isSavedGame(openFile(path)->read(FileSample::byteLimit).toStdString());
    return {file.fileName(), readFile(path, isSave ? saveByteLimit : byteLimit),
            file.exists() ? file.absoluteFilePath() : QString()};
}

bool holdsCollection(const QString& path, const std::vector<Tab>& tabs) {
    constexpr qint64 bytesLookedAt = 4 << 20;
    try {
        const std::string text = QFileInfo(path).isFile()
                                     ? glanceAtText(openFile(path)->read(bytesLookedAt).toStdString())
                                     : std::string();
        return std::ranges::any_of(
            tabs, [&](const Tab& tab) { return tab.holdsMany != nullptr && tab.holdsMany(text); });
    } catch (const InputError&) {
        return false;
    }
}

} // namespace

InputError missingCollection(const QString& path, const Message& cause) {
    const std::string place = QDir::toNativeSeparators(path).toStdString();
    return InputError(
        QFileInfo::exists(path)
            ? Message("The collection %1 can no longer be read. %2 Your work on it is on the shelf.", place,
                      cause)
            : Message("The collection's file, %1, is missing. Your work on it is on the shelf, and goes on "
                      "when you open the file again.",
                      place));
}

bool isSavedGame(std::string_view bytes) {
    return gameOfSaveFile(FileSample::of({}, bytes).text).has_value();
}

void PageFiles::open(const QStringList& paths) {
    if (paths.empty())
        return;
    nameInHand_ = QFileInfo(paths.front()).fileName();
    reading_.start(
        tr("Reading %1").arg(nameInHand_),
        [path = paths.front(), limit = page_.tab().byteLimit](const JobContext&) {
            return readDocument(path, limit);
        },
        [this, rest = paths.mid(1)](const Document& document) {
            page_.open(document);
            open(rest);
        });
}

void PageFiles::paste(const QMimeData& mime) {
    if (!mime.hasImage()) {
        page_.open({{}, mime.text().toStdString()});
        return;
    }
    reading_.start(
        tr("Reading the picture"),
        [picture = qvariant_cast<QImage>(mime.imageData())](const JobContext&) {
            return Document{{}, toPng(picture)};
        },
        [this](const Document& document) { page_.open(document); });
}

void PageFiles::write(const QString& path, const ExportFormat& format) {
    nameInHand_ = QFileInfo(path).fileName();
    // First, since a saved game carries the help that exporting it is.
    const QString warning = format.shows ? page_.expose(*format.shows) : QString();
    ExportFormat::Writer makeBytes;
    try {
        makeBytes = format.prepare();
    } catch (const InputError& error) {
        showError(error.message());
    }
    if (!makeBytes)
        return;
    writing_.start(
        tr("Writing %1").arg(nameInHand_),
        [path, makeBytes, holdsMany = format.holdsMany, tabs = page_.tabs()](const JobContext& context) {
            const std::string bytes = makeBytes(context);
            const QString target = !holdsMany && holdsCollection(path, tabs) ? unusedPathBeside(path) : path;
            if (!context.cancelled())
                writeFile(target, bytes);
            return QFileInfo(target).fileName();
        },
        [this, warning, asked = nameInHand_](const QString& name) {
            if (name == asked)
                page_.panel().say(tr("Exported to %1.").arg(name) + warning, Tone::Good);
            else
                page_.panel().say(tr("%1 holds a whole collection, so it stays as it is. Exported to %2.")
                                          .arg(asked, name) +
                                      warning,
                                  Tone::Warning);
        });
}

void PageFiles::showError(const Message& message) const {
    spdlog::warn("{}: {}", nameInHand_.toStdString(), message.withPlace().text());
    page_.commandTarget().panel().say(
        nameInHand_.isEmpty() ? toQString(message) : nameInHand_ + '\n' + toQString(message), Tone::Error);
}

QString askWhereToSave(QWidget* parent, const QString& title, const QString& suggestedName) {
    const QString extension = QFileInfo(suggestedName).suffix();
    QFileDialog dialog(parent, title, QDir::home().filePath(suggestedName),
                       QString("%1 (*.%2)").arg(extension.toUpper(), extension));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(extension);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().front() : QString();
}

} // namespace parlor
