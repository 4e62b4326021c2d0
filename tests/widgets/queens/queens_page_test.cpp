#include "tests/widgets/support/window.h"
#include "widgets/queens/view.h"

#include <QProgressBar>

namespace parlor::queens {

class QueensPageTest : public QObject {
    Q_OBJECT

    static void typeNumber(const test::Window& window, const QString& number) {
        for (QSpinBox* box : window.page().findChildren<QSpinBox*>()) {
            if (!box->isVisible())
                continue;
            box->setFocus();
            box->selectAll();
            window.type(number);
            window.press(Qt::Key_Return);
            break;
        }
        window.waitUntilIdle();
    }

private slots:
    void queensArePlacedLiftedAndSolved() {
        test::Window window("queens");
        typeNumber(window, "4");
        test::clickCell(window.find<View>("Board"), {0, 1});
        test::clickCell(window.find<View>("Board"), {1, 2});
        QCOMPARE(window.find<View>("Board").describeCell({1, 2}), "queen, under attack");
        window.reopen();
        for (const Point square : {Point{1, 2}, Point{1, 3}, Point{2, 0}, Point{3, 2}})
            test::clickCell(window.find<View>("Board"), square);
        QCOMPARE(window.status(), "Solved");
        QVERIFY(window.page().round().outcome == Outcome::Won && !window.page().round().helped);
        window.click("Undo");
        QCOMPARE(window.status(), "1 to place");
    }

    void onlyAFasterWinIsARecord() {
        Stopwatch::Time now;
        const test::Window window("queens");
        window.game().match().setClock([&now] { return now; });
        typeNumber(window, "4");
        const auto cardAfterWinIn = [&](int seconds) {
            window.press(Qt::Key_N, Qt::ControlModifier);
            for (const Point square : {Point{0, 1}, Point{1, 3}, Point{2, 0}, Point{3, 2}}) {
                now += std::chrono::seconds(square.x == 1 ? seconds : 0);
                test::clickCell(window.find<View>("Board"), square);
            }
            window.waitUntilIdle();
            return window.find<Placard>().accessibleName();
        };
        QCOMPARE(cardAfterWinIn(20), "Solved");
        QCOMPARE(cardAfterWinIn(30), "Solved");
        QCOMPARE(cardAfterWinIn(10), "A new record");
    }

    void hintsAndSpaceSolveTheBoard() {
        const test::Window window("queens");
        for (int queen = 0; queen < 8; ++queen) {
            window.press(Qt::Key_F2);
            window.waitUntilIdle();
            VERIFY_CONTAINS(window.notice(), "can still be completed");
            window.press(Qt::Key_Space);
        }
        QCOMPARE(window.status(), "Solved");
        QVERIFY(window.page().round().helped);
    }

    void watchingExplainsEachStep() {
        const test::Window window("queens");
        window.click("Watch");
        window.click("Step");
        window.click("Step");
        VERIFY_CONTAINS(window.notice(), "queen in column 1 attacks row 1, column 2");
    }

    void browsingTurnsThroughAllOrDistinct() {
        test::Window window("queens");
        window.click("Browse");
        window.waitUntilIdle();
        window.press(Qt::Key_Left);
        QCOMPARE(window.status(), "92 of 92");
        window.choose("Show", "Distinct");
        window.reopen();
        window.waitUntilIdle();
        QCOMPARE(window.status(), "1 of 12");
        typeNumber(window, "1000000");
        QCOMPARE(std::ranges::count(window.exported("txt"), '\n'), 1000000);
    }

    void countingFillsTheTableAndCanBeCancelled() {
        const test::Window window("queens");
        window.click("Count");
        window.waitUntilIdle();
        VERIFY_CONTAINS(window.exported("csv"), "\n8,92,12,");
        typeNumber(window, "25");
        window.click("Count solutions");
        const QList<QProgressBar*> bars = window.page().findChildren<QProgressBar*>();
        QTRY_VERIFY_WITH_TIMEOUT(std::ranges::any_of(bars, &QWidget::isVisible), 60000);
        window.click("Cancel");
        QVERIFY(!window.page().busy());
    }
};

PARLOR_TEST(QueensPageTest)

} // namespace parlor::queens

#include "queens_page_test.moc"
