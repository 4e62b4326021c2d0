#include "tests/widgets/support/window.h"
#include "widgets/io/shelf_file.h"

#include <QWheelEvent>

namespace parlor {

/// Things that people do without thinking, which must neither lose anything nor earn anything.
class CommonHabitsTest : public QObject {
    Q_OBJECT

    static Json stateOf(const test::Window& window) { return window.page().snapshot().state; }

    static void openWith(const test::Window& window, const char* key, const char* value) {
        SaveFile save = window.page().snapshot();
        save.state[key] = Json::parse(value);
        window.open("game.parlor", writeSaveFile(save));
    }

private slots:
    void aTypedNumberCountsWhenAButtonIsClickedNext() {
        const test::Window window("maze");
        window.click("New mazes");
        auto& width = window.find<QSpinBox>("Width");
        width.setFocus();
        width.selectAll();
        window.type("11");
        window.click("Generate");
        window.waitUntilIdle();
        QCOMPARE(QString::fromStdString(window.page().boardText()).trimmed().split('\n').back().size(),
                 2 * 11 + 1);
    }

    void scrollingPastANumberLeavesIt() {
        const test::Window window("maze");
        window.click("New mazes");
        auto& width = window.find<QSpinBox>("Width");
        const int before = width.value();
        const auto turnWheel = [&] {
            QWheelEvent wheel({5, 5}, width.mapToGlobal(QPoint(5, 5)), {}, {0, 120}, {}, {},
                              Qt::NoScrollPhase, false);
            QCoreApplication::sendEvent(&width, &wheel);
        };
        turnWheel();
        QCOMPARE(width.value(), before);
        width.setFocus();
        turnWheel();
        QVERIFY(width.value() > before);
    }

    void bringingBackAnOlderGameTakesNoRecordAway_data() {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QByteArray>("key");
        QTest::addColumn<QByteArray>("record");
        const auto row = [](const char* id, const char* key, const char* record) {
            QTest::newRow(id) << id << QByteArray(key) << QByteArray(record);
        };
        row("quest", "progress", "{\"house\":{\"hall\":2}}");
        row("mines", "bests", "[{\"ranking\":\"expert\",\"ms\":99000,\"3bv\":150,\"clicks\":200}]");
        row("snake", "bests", "[{\"ranking\":\"any\",\"length\":12}]");
    }

    void bringingBackAnOlderGameTakesNoRecordAway() {
        QFETCH(QString, id);
        QFETCH(QByteArray, key);
        QFETCH(QByteArray, record);
        const test::Window window(id);
        openWith(window, key.constData(), record.constData());
        QVERIFY(window.page().can(PageCommand::BringBack));
        window.press(Qt::Key_B, Qt::ControlModifier);
        const nlohmann::json stored(window.storedState()[key.constData()]);
        QVERIFY2(stored == nlohmann::json::parse(record.constData()), stored.dump().c_str());
    }

    void aPuzzleThatWasTypedInCanBeBroughtBack() {
        const test::Window window("sudoku");
        window.page().menuActions().front()->trigger();
        window.type("7");
        const std::string typed = window.page().boardText();
        window.press(Qt::Key_N, Qt::ControlModifier);
        window.waitUntilIdle();
        QVERIFY(window.page().boardText() != typed);
        window.press(Qt::Key_B, Qt::ControlModifier);
        QCOMPARE(window.page().boardText(), typed);
    }

    void undoInTheKeyFieldTakesBackAnInsertion() {
        const test::Window window("hashmap");
        const std::string before = window.page().boardText();
        window.type("zzyzx");
        window.press(Qt::Key_Return);
        QVERIFY(window.page().boardText() != before);
        window.press(Qt::Key_Z, Qt::ControlModifier);
        window.waitUntilIdle();
        QCOMPARE(window.page().boardText(), before);
    }

    void aMazeWhoseRouteWasOnViewIsWalkedWithHelp() {
        const test::Window window("maze");
        window.press(Qt::Key_W);
        QVERIFY(window.page().round().helped);
        window.press(Qt::Key_N, Qt::ControlModifier);
        window.waitUntilIdle();
        QVERIFY(!window.page().round().helped);
    }

    void aSecondTryAtADailyChallengeCountsAsHelped() {
        const auto shelf = shelfHome().standIn();
        RoundResult result;
        result.game = "mines";
        result.level = "expert";
        for (const char* day : {"2026-03-01", "2026-03-01", "2026-03-02", "", ""}) {
            ++result.round;
            result.daily = day;
            shelf->results().judge(result);
        }
        QList<bool> helped;
        for (const Statistics all = shelf->results().all(); const RoundResult& record : all.records())
            helped.append(record.helped);
        QCOMPARE(helped, QList<bool>({false, true, false, false, false}));
    }
};

PARLOR_TEST(CommonHabitsTest)

} // namespace parlor

#include "common_habits_test.moc"
