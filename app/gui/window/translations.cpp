#include "app/gui/window/translations.h"

#include "widgets/io/data_folder.h"

#include <QGuiApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>
#include <memory>

namespace parlor {
namespace {

/// QTranslator's own search would pass over English, which needs no file, for the user's second language.
void installTranslation(const QString& catalogue, const QStringList& folders, QObject& owner) {
    auto translator = std::make_unique<QTranslator>();
    for (QString language : QLocale().uiLanguages()) {
        for (const QString& folder : folders) {
            // This also tries the name without its country, and then without its language.
            if (translator->load(catalogue + '_' + language.replace('-', '_'), folder)) {
                translator->setParent(&owner);
                QCoreApplication::installTranslator(translator.release());
                return;
            }
        }
        if (QLocale(language).language() == QLocale::English)
            return;
    }
}

} // namespace

void installTranslations(QObject& owner) {
    const QString programFolder = QCoreApplication::applicationDirPath();
    const QStringList folders{dataFolder() + "/translations", programFolder + "/translations",
                              programFolder + "/../share/parlor/translations",
                              programFolder + "/../Resources/translations"};
    // The boards, and the panel beside them, are not drawn mirrored.
    QGuiApplication::setLayoutDirection(Qt::LeftToRight);
    if (QLocale().language() != QLocale::English)
        installTranslation("qtbase",
                           folders + QStringList(QLibraryInfo::path(QLibraryInfo::TranslationsPath)), owner);
    installTranslation("parlor", folders, owner);
}

} // namespace parlor
