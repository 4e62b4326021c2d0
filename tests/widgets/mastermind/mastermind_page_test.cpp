#include "tests/widgets/support/window.h"
#include "widgets/chart/data_table.h"
#include "widgets/kit/wording.h"
#include "widgets/mastermind/board_view.h"

namespace parlor::mastermind {

class MastermindPageTest : public QObject {
    Q_OBJECT

    static const Match& matchOf(const test::Window& window) {
        return dynamic_cast<Match&>(window.game().match());
    }

    /// As if Parlor had dealt it, since a code from a file enters no table.
    static void dealKnownGame(const test::Window& window) {
        SaveFile save = window.page().savedGame();
        save.round = Round::fresh();
        save.state["history"]["start"]["secret"] = "4071";
        window.open("game.parlor", writeSaveFile(save));
    }

    static void enter(const test::Window& window, const QString& keys) {
        window.type(keys);
        window.press(Qt::Key_Return);
        window.waitUntilIdle();
    }

private slots:
    void aWinByKeysAndClicksEntersTheTableOnce() {
        test::Window window("mastermind");
        dealKnownGame(window);
        QTest::keyClicks(&window.find<QLineEdit>("Player"), "Blue");
        enter(window, "4017");
        auto& board = window.find<BoardView>();
        QCOMPARE(board.describeCell({5, 0}), "2 black, 2 white");
        QCOMPARE(board.describeCell({1, 12}), "hidden");
        test::clickCell(board, {1, 0});
        for (const char* key : {"0", "9", "Erase", "7", "1", "Guess"})
            window.click(key);
        QCOMPARE(window.status(), "Broken in 2");
        window.click("Undo");
        window.click("Redo");
        window.reopen();
        QCOMPARE(window.exported("csv"), "Position,Name,Fastest,Played,Average\n1,Blue,2,1,2.00\n");
        VERIFY_CONTAINS(test::runCli({"mastermind", "scores"}).out, "1\tBlue\t2\t1\t2.00\n");
    }

    void shortAndLetteredGuessesCostNoTryAndALossShowsTheCode() {
        const test::Window window("mastermind");
        dealKnownGame(window);
        enter(window, "12x");
        VERIFY_CONTAINS(window.notice(), "no try");
        QCOMPARE(window.status(), "Guess 1 of 12");
        window.press(Qt::Key_Escape);
        for (int guess = 0; guess < mostTries; ++guess)
            enter(window, "9999");
        VERIFY_CONTAINS(window.notice(), "4071");
        QCOMPARE(window.find<BoardView>().describeCell({1, 12}), "4");
        VERIFY_CONTAINS(window.exported("csv"), ",1,13.00");
    }

    void theCoachCountsObjectsAndLeadsToTheCode() {
        const test::Window window("mastermind");
        dealKnownGame(window);
        enter(window, "2356");
        QCOMPARE(window.page().panel().statusDetail(), localNumeral("1,296") + " codes fit");
        enter(window, "2000");
        VERIFY_CONTAINS(window.notice(), "guess 1 (2356)");
        while (matchOf(window).isPlaying()) {
            window.click("Hint");
            QCOMPARE(window.page().panel().notice().tone(), Tone::Hint);
            enter(window, {});
        }
        VERIFY_CONTAINS(window.status(), "Broken");
        VERIFY_CONTAINS(window.notice(), "stays out of the scores");
    }

    void theComputerBreaksACodeAndCatchesASlip() {
        const test::Window window("mastermind");
        window.choose("Size", "4 × 6, classic");
        window.choose("Who guesses", "The computer");
        window.waitUntilIdle();
        for (const char* key : {"Black 3", "White 1", "Answer"})
            window.click(key);
        VERIFY_CONTAINS(window.notice(), "cannot be");
        window.page().setFocus();
        const Code secret = parseCode("6255");
        while (matchOf(window).isPlaying()) {
            const Feedback feedback = score(secret, *matchOf(window).draft().code());
            enter(window, QString("%1%2").arg(feedback.black).arg(feedback.white));
        }
        QCOMPARE(window.page().panel().statusDetail(), "The code was 6255");
        auto& confessed = window.find<QLineEdit>("Check me");
        QTest::keyClicks(&confessed, "1111");
        QTest::keyClick(&confessed, Qt::Key_Return);
        VERIFY_CONTAINS(window.notice(), "guess 1 (1123) would earn 2 black");
    }

    void aLogIsImportedOnceAndLeavesTheGameAlone() {
        const test::Window window("mastermind");
        const std::string game = window.page().boardText();
        const std::string log = test::contents(test::dataPath("mastermind/scores.log"));
        window.open("club.log", log + "Late - x - 99\n");
        VERIFY_CONTAINS(window.notice(), "Line 7");
        window.open("club.log", log);
        window.open("club.log", log);
        VERIFY_CONTAINS(window.notice(), "already");
        QVERIFY(window.find<DataTable>().isVisible());
        VERIFY_CONTAINS(window.find<DataTable>().toCsv(), "2,Blue,3,3,6.67");
        QCOMPARE(window.page().boardText(), game);
    }

    void eachSizeHasItsOwnStandings() {
        const test::Window window("mastermind");
        window.open("club.log", "Blue - 2030-01-01 2x2 - 1\nRed - 2030-01-01 4x10 - 6\nBlue - at home - 7\n");
        QCOMPARE(window.exported("csv"), "Position,Name,Fastest,Played,Average,Size\n1,Red,6,1,6.00,4x10\n2,"
                                         "Blue,7,1,7.00,4x10\n1,Blue,1,1,1.00,2x2\n");
    }

    void leavingForAnUnvisitedTabPausesTheClock() {
        const test::Window window("mastermind");
        dealKnownGame(window);
        enter(window, "0123");
        const TabPage& page = window.page();
        window.main().showNeighbourTab(1);
        QCOMPARE(page.paused(), window.main().tabs().size() > 1);
    }

    void aDateAlwaysDealsTheSameCode() {
        const auto dealtOn = [](int day) {
            const test::Window window("mastermind");
            window.game().playDaily(QDate(2030, 1, day));
            return window.page().boardText();
        };
        const std::string first = dealtOn(1);
        QCOMPARE(dealtOn(1), first);
        QVERIFY(dealtOn(2) != first);
    }
};

PARLOR_TEST(MastermindPageTest)

} // namespace parlor::mastermind

#include "mastermind_page_test.moc"
