#include "tests/widgets/common/monkey.h"
#include "widgets/io/data_folder.h"
#include "widgets/io/files.h"

#include "all_tabs.h"

#include <QDir>
#include <QProcess>
#include <cstdio>

namespace parlor {

/// PARLOR_ACTIONS and PARLOR_SEED make these runs longer and different.
class CommonEnduranceTest : public QObject {
    Q_OBJECT

    static void addTabRows() {
        QTest::addColumn<QString>("id");
        for (const Tab& tab : allTabs())
            QTest::newRow(qPrintable(tab.id)) << tab.id;
    }

    static QString trouble(const test::Window& window) {
        return window.main().findChild<Notice*>("trouble")->text();
    }

    /// A game's board. Chess may show its editor instead, and the later tabs a demonstration, so for those
    /// it is what they keep.
    static std::string positionOf(const GamePage& page) {
        const bool showsItsGame = page.tab().group == TabGroup::Games && page.tab().id != "chess";
        return showsItsGame ? page.boardText() : toText(page.snapshot().state);
    }

    /// Plays every tab, notes each board, and waits to be killed, with no chance to save on the way out.
    [[noreturn]] static void playUntilKilled() {
        const test::Window window(allTabs().front().id);
        test::Monkey monkey(window, 7);
        for (const Tab& tab : window.main().tabs()) {
            window.main().show();
            window.main().showTab(tab.id);
            window.waitUntilIdle();
            for (int action = 0; action < 40; ++action)
                monkey.act();
            monkey.freeze();
            writeFile(window.folder() + '/' + tab.id + ".txt", positionOf(window.page()));
        }
        QTest::qWait(1000);
        std::printf("folder=%s\n", qPrintable(window.folder()));
        std::fflush(stdout);
        for (;;)
            QTest::qWait(1000);
    }

private slots:
    void randomPlayAlwaysLeavesAGameThatComesBack_data() { addTabRows(); }

    void randomPlayAlwaysLeavesAGameThatComesBack() {
        QFETCH(QString, id);
        test::Window window(id);
        test::Monkey monkey(window, test::numberFromEnvironment("PARLOR_SEED", 1));
        constexpr int actionsBetweenRestarts = 100;
        for (int done = 0; done < test::numberFromEnvironment("PARLOR_ACTIONS", 300);
             done += actionsBetweenRestarts) {
            for (int action = 0; action < actionsBetweenRestarts; ++action)
                monkey.act();
            monkey.freeze();
            const std::string board = positionOf(window.page());
            const SaveFile saved = window.page().snapshot();
            const std::unique_ptr<GamePage> again(
                GamePage::create(window.page().tab(), window.main().tabs()));
            QCOMPARE(test::errorFrom([&] { again->start(readSaveFile(writeSaveFile(saved))); }), QString());
            QCOMPARE(positionOf(*again), board);
            window.main().show();
            window.main().activateWindow();
            window.page().commandTarget().setPaused(false);
        }
    }

    void aKilledProcessLosesNoGame() {
        if (qEnvironmentVariableIsSet("PARLOR_PLAY_UNTIL_KILLED"))
            playUntilKilled();
        QProcess player;
        auto environment = QProcessEnvironment::systemEnvironment();
        environment.insert("PARLOR_PLAY_UNTIL_KILLED", "1");
        player.setProcessEnvironment(environment);
        player.start(QCoreApplication::applicationFilePath(),
                     {"common_endurance_test", "aKilledProcessLosesNoGame"});
        QString line;
        while (!line.startsWith("folder=") && (player.canReadLine() || player.waitForReadyRead(-1)))
            line = player.canReadLine() ? player.readLine().trimmed() : QString();
        player.kill();
        player.waitForFinished();
        QVERIFY2(line.startsWith("folder="), qPrintable(line));

        QDir folder(line.section('=', 1));
        qputenv("PARLOR_DATA_DIR", folder.path().toUtf8());
        const std::vector<Tab> tabs = allTabs();
        for (const Tab& tab : tabs) {
            const std::unique_ptr<GamePage> page(GamePage::create(tab, tabs));
            page->start(readSaveFile(test::contents(savePath(tab.id))));
            QCOMPARE(positionOf(*page), test::contents(folder.filePath(tab.id + ".txt")));
        }
        folder.removeRecursively();
    }

    void anUnreadableSaveIsSetAsideWhole_data() {
        QTest::addColumn<QString>("bytes");
        QTest::addColumn<QString>("cause");
        QTest::newRow("damaged") << "{\"format\": \"parlor-save\", \"vers" << "cut off";
        QTest::newRow("newer") << "{\"format\": \"parlor-save\", \"version\": 99}" << "newer Parlor";
    }

    void anUnreadableSaveIsSetAsideWhole() {
        QFETCH(QString, bytes);
        QFETCH(QString, cause);
        const std::vector<Tab> tabs = allTabs();
        const test::Window window(tabs.front().id);
        if (tabs.size() < 2)
            QSKIP("This needs a second tab, not yet visited");
        QDir().mkpath(window.folder() + "/saves");
        writeFile(savePath(tabs[1].id), bytes.toStdString());
        window.main().showTab(1);
        window.waitUntilIdle();
        VERIFY_CONTAINS(trouble(window), cause.toStdString());
        const QFileInfoList kept = QDir(window.folder() + "/saves").entryInfoList({"*.unread"});
        QCOMPARE(kept.size(), 1);
        QCOMPARE(test::contents(kept.front().filePath()), bytes.toStdString());
        QVERIFY(!window.page().boardText().empty());
    }

    void aFolderThatCannotBeWrittenIsReportedUntilItCanBe() {
        const test::Window window(allTabs().front().id);
        const QString saves = window.folder() + "/saves";
        window.main().close();
        QVERIFY(QDir(saves).removeRecursively());
        // Permissions do not stop root, but a file where the folder should be stops everyone.
        writeFile(saves, "in the way");
        window.page().perform(PageCommand::New);
        QTRY_VERIFY(trouble(window).contains("not being saved"));
        QVERIFY(QFile::remove(saves));
        window.page().perform(PageCommand::New);
        QTRY_COMPARE(trouble(window), QString());
    }
};

PARLOR_TEST(CommonEnduranceTest)

} // namespace parlor

#include "common_endurance_test.moc"
