#include "core/base/rng.h"
#include "tests/support/test.h"

#include <QApplication>
#include <QFileInfo>
#include <QFontDatabase>
#include <QTemporaryDir>
#include <cstdio>
#include <map>

namespace parlor::test {
namespace {

std::map<QString, Factory>& registry() {
    static std::map<QString, Factory> tests;
    return tests;
}

} // namespace

bool registerTest(const char* sourceFile, Factory factory) {
    return registry().emplace(QFileInfo(sourceFile).baseName(), factory).second;
}

} // namespace parlor::test

/// Usage: PROGRAM FILE_STEM [Qt Test's own arguments]
int main(int argc, char* argv[]) {
    const auto& tests = parlor::test::registry();
    const auto chosen = argc > 1 ? tests.find(argv[1]) : tests.end();
    if (chosen == tests.end()) {
        std::puts("Name one of these tests:");
        for (const auto& [name, factory] : tests)
            std::puts(qPrintable(name));
        return 2;
    }

    // No test needs a display or touches the user's own saves, and whatever is random repeats.
    const QTemporaryDir dataFolder;
    qputenv("PARLOR_DATA_DIR", dataFolder.path().toUtf8());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("SDL_AUDIODRIVER", "none");
#ifdef Q_OS_WIN
    // Otherwise, with no console, the results go to a debugger.
    qputenv("QT_FORCE_STDERR_LOGGING", "1");
    // Off screen, Qt does not ask Windows for its fonts.
    if (!qEnvironmentVariableIsSet("QT_QPA_FONTDIR"))
        qputenv("QT_QPA_FONTDIR", qgetenv("WINDIR") + "/Fonts");
#endif
    if (!qEnvironmentVariableIsSet("RC_PARAMS"))
        qputenv("RC_PARAMS", "seed=1");
    parlor::repeatFreshSeeds(qEnvironmentVariableIntValue("PARLOR_SEED"));

    const QApplication application(argc, argv);
#ifdef Q_OS_WIN
    // Off screen, Qt would take whichever font comes first in the folder.
    for (const char* family : {"DejaVu Sans", "Segoe UI"}) {
        if (QFontDatabase::hasFamily(family))
            QApplication::setFont(QFont(family, 9));
    }
#endif
    QStringList arguments = QApplication::arguments();
    arguments.removeAt(1);
    const auto test = chosen->second();
    return QTest::qExec(test.get(), arguments) == 0 ? 0 : 1;
}
