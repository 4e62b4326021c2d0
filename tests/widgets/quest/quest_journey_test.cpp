#include "core/quest/passwords.h"
#include "core/quest/quest_file.h"
#include "core/quest/rehearsal.h"
#include "tests/widgets/support/window.h"
#include "widgets/chart/data_table.h"
#include "widgets/quest/map_view.h"
#include "widgets/quest/stage_view.h"

#include <QMessageBox>
#include <set>

namespace parlor::quest {

class QuestJourneyTest : public QObject {
    Q_OBJECT

    static Quest questIn(const test::Window& window) { return readQuest(window.page().boardText()); }
    static GamePage& gameIn(const test::Window& window) { return window.game(); }
    static StageView& stageIn(const test::Window& window) {
        return *qobject_cast<StageView*>(gameIn(window).parent());
    }
    static QString bannerIn(const test::Window& window) {
        return stageIn(window).findChild<QLabel*>("goal")->text();
    }

    static GridView& boardIn(const test::Window& window) {
        for (GridView* view : gameIn(window).findChildren<GridView*>()) {
            if (view->isVisible())
                return *view;
        }
        throw std::runtime_error("The stage shows no board");
    }

    static void enter(const test::Window& window, const std::string& game, const Input& input) {
        if (game == "maze" || game == "snake") {
            const Point step = input.cell;
            window.press(step.x > 0   ? Qt::Key_Right
                         : step.x < 0 ? Qt::Key_Left
                         : step.y > 0 ? Qt::Key_Down
                                      : Qt::Key_Up);
        } else if (game == "chess" || game == "mastermind") {
            window.type(QString::fromStdString(input.text));
            window.press(Qt::Key_Return);
        } else {
            test::clickCell(boardIn(window), input.cell);
            window.type(QString::fromStdString(input.text));
        }
    }

    static void play(const test::Window& window, Stage stage) {
        window.waitUntilIdle();
        if (stage.game == "snake") {
            window.choose("Speed", "One step a key");
            gameIn(window).setFocus();
        }
        if (stage.game == "dice") {
            // The chance of no Box-Cars in this many throws is below one in 10^24.
            for (int throws = 0; throws < 2000 && !stageIn(window).isComplete(); ++throws)
                window.press(Qt::Key_Space);
        } else if (stage.game == "chess" || stage.game == "tictactoe") {
            // The computer may answer otherwise than in the rehearsal, so each move is planned afresh.
            for (int moves = 0; moves < 60 && !stageIn(window).isComplete(); ++moves) {
                stage.board = gameIn(window).boardText();
                enter(window, stage.game, rehearse(stage).inputs.at(0));
                const std::string afterOurs = gameIn(window).boardText();
                QTRY_VERIFY(stageIn(window).isComplete() || gameIn(window).boardText() != afterOurs);
            }
        } else {
            for (const Input& input : rehearse(stage).inputs)
                enter(window, stage.game, input);
        }
        window.waitUntilIdle();
    }

    static void typePassword(const test::Window& window, const QString& password) {
        auto& field = window.find<QLineEdit>("Password");
        QTest::mouseClick(&field, Qt::LeftButton);
        field.selectAll();
        window.type(password);
        window.press(Qt::Key_Return);
    }

private slots:
    void theWholeQuestIsPlayedByItsPasswords() {
        const test::Window window("quest");
        const Quest quest = questIn(window);
        for (const Stage& stage : quest.stages) {
            window.click("Play");
            QCOMPARE(gameIn(window).tab().id.toStdString(), stage.game);
            play(window, stage);
            QVERIFY2(stageIn(window).isComplete(),
                     qPrintable(QString::fromStdString(stage.id) + ": " + window.notice()));
            const QString password = bannerIn(window).section(' ', -1);
            window.click("Back to the map");
            if (&stage != &quest.stages.back()) {
                typePassword(window, password.toLower());
                VERIFY_CONTAINS(window.notice(), "is open");
            }
        }
        VERIFY_CONTAINS(window.page().panel().statusDetail(), "20 of 20");
    }

    void aLatePasswordOpensItsStageInANewProfile() {
        test::Window window("quest");
        const std::string fresh = toText(window.page().snapshot().state);
        typePassword(window, "swordfish");
        VERIFY_CONTAINS(window.notice(), "not a password");
        QCOMPARE(toText(window.page().snapshot().state), fresh);

        typePassword(window, QString::fromStdString(passwordsOf(questIn(window))[17]));
        window.reopen();
        const auto& map = window.find<MapView>();
        VERIFY_CONTAINS(map.describeCell(map.cellOf(17)), "open");
        VERIFY_CONTAINS(map.describeCell(map.cellOf(18)), "locked");
        window.press(Qt::Key_Return);
        QCOMPARE(gameIn(window).tab().id, "queens");
    }

    void aStageLeavesTheGamesOwnTabAloneAndIsItselfSaved() {
        test::Window window("quest");
        window.main().showTab("maze");
        window.waitUntilIdle();
        const std::string ownGame = toText(window.page().snapshot().state);
        window.main().showTab("quest");
        window.click("Play");
        window.waitUntilIdle();
        const std::vector<Input> way = rehearse(questIn(window).stages[0]).inputs;
        for (const Input& input : std::span(way).first(5))
            enter(window, "maze", input);

        window.reopen();
        for (const Input& input : std::span(way).subspan(5))
            enter(window, "maze", input);
        QVERIFY(stageIn(window).isComplete());
        window.click("Next stage");
        QCOMPARE(gameIn(window).tab().id, "dice");
        window.main().showTab("maze");
        window.waitUntilIdle();
        QCOMPARE(toText(window.page().snapshot().state), ownGame);
    }

    void aStageShowsOnlyTheControlsThatItAllows() {
        const test::Window window("quest");
        const Quest quest = questIn(window);
        for (int index = quest.stageCount() - 1; index >= 0; --index) {
            typePassword(window, QString::fromStdString(passwordsOf(quest)[index]));
            window.press(Qt::Key_Return);
            window.waitUntilIdle();
            QCOMPARE(gameIn(window).tab().id.toStdString(), quest.stages[index].game);
            const Round before = gameIn(window).round();
            for (const Qt::Key key : {Qt::Key_N, Qt::Key_D, Qt::Key_B})
                window.press(key, Qt::ControlModifier);
            for (QAction* entry : gameIn(window).menuActions())
                entry->trigger();
            for (QComboBox* list : gameIn(window).findChildren<QComboBox*>()) {
                if (list->isVisible())
                    QTest::keyClick(list, list->currentIndex() == 0 ? Qt::Key_Down : Qt::Key_Up);
            }
            QCOMPARE(gameIn(window).round().id, before.id);
            for (const QPushButton* button : gameIn(window).findChildren<QPushButton*>())
                QVERIFY(!button->isVisible() || !(button->text() == "New" || button->text().startsWith("×")));
            if (quest.stages[index].game == "dice") {
                window.type("thm2");
                window.waitUntilIdle();
                QVERIFY(!gameIn(window).round().started);
            }
            window.click("Back to the map");
        }
    }

    void anAuthorsTextStaysText() {
        const test::Window window("quest");
        window.open("mine.json", test::contents(test::dataPath("quest/two-rooms-v1.json")));
        QCOMPARE(window.status(), "<b>Two</b> rooms");
        window.click("Play");
        for (const QLabel* label : window.page().findChildren<QLabel*>())
            QVERIFY(!label->text().contains('<') || label->textFormat() == Qt::PlainText);
    }

    void theCalendarDealsTheSameChallengeInEveryProfile() {
        for (const char* title : {"Sudoku", "Minesweeper", "Maze", "Mastermind"}) {
            std::set<std::string> boards;
            for (int profile = 0; profile < 2; ++profile) {
                const test::Window window("quest");
                window.press(Qt::Key_0, Qt::AltModifier);
                window.waitUntilIdle();
                for (QPushButton* button : window.page().panel().findChildren<QPushButton*>()) {
                    if (button->text() == title)
                        QTest::mouseClick(button, Qt::LeftButton);
                }
                window.waitUntilIdle();
                QCOMPARE(window.page().tab().title, title);
                QVERIFY(!window.page().round().daily.empty());
                boards.insert(window.page().boardText());
            }
            QCOMPARE(boards.size(), 1U);
        }
    }

    void statisticsCountAWinOnceAndClearingCanBeUndone() {
        test::Window window("queens");
        Stage den;
        den.game = "queens";
        den.board = "Queens 4x4\n....\n....\n....\n....\n";
        window.open("queens.txt", den.board);
        const auto solve = [&] {
            for (const Input& input : rehearse(den).inputs)
                enter(window, "queens", input);
        };
        solve();
        QCOMPARE(window.page().round().outcome, Outcome::Won);
        const auto time = window.page().round().elapsed;
        window.press(Qt::Key_Z, Qt::ControlModifier);
        QTest::qWait(20);
        window.press(Qt::Key_Y, Qt::ControlModifier);
        window.reopen();
        window.press(Qt::Key_R, Qt::ControlModifier);
        solve();
        QCOMPARE(window.page().round().elapsed, time);

        window.press(Qt::Key_I, Qt::ControlModifier);
        window.waitUntilIdle();
        const DataTable& table = window.find<DataTable>("Results");
        VERIFY_CONTAINS(table.toCsv(), "Queens,4×4,1,1,");
        window.click("Shelf");
        window.click("Clear all history");
        window.click("Progress");
        window.waitUntilIdle();
        QCOMPARE(table.shownRowCount(), 0);
        window.press(Qt::Key_Z, Qt::ControlModifier);
        window.waitUntilIdle();
        QCOMPARE(table.shownRowCount(), 1);
    }
};

PARLOR_TEST(QuestJourneyTest)

} // namespace parlor::quest

#include "quest_journey_test.moc"
