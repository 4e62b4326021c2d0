#include "tests/support/test.h"

namespace parlor::quest {

class QuestCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void aSoundQuestIsConfirmed() {
        const test::Run run = test::runCli({"quest", "check", test::dataPath("quest/two-rooms-v1.json")});
        QCOMPARE(run.err, "");
        QCOMPARE(run.out, "hall\tmaze\twon\t2 of 2 stars\nden\tqueens\twon\t1 of 1 stars\n");
        QCOMPARE(run.status, 0);
    }

    void everyMistakeIsNamedWithItsLine() {
        const test::Run run = test::runCli({"quest", "check", test::dataPath("quest/mistakes.json")});
        QCOMPARE(run.status, 2);
        VERIFY_CONTAINS(run.err, "mistakes.json:7: \"goal\" is missing");
        VERIFY_CONTAINS(run.err, "mistakes.json:8: \"gaol\" is unknown");
        VERIFY_CONTAINS(run.err, "mistakes.json:9: An earlier stage has the id \"a\"");
        VERIFY_CONTAINS(
            run.err, "mistakes.json:12: Stage \"c\" cannot be set up. There is no game called \"croquet\"");
        VERIFY_CONTAINS(run.err, "mistakes.json:13: The event \"rolled\" has no fact \"sum\"");
        VERIFY_CONTAINS(run.err, "mistakes.json:15: Stage \"e\" was not won");
    }

    void aStageThatCannotBeWonIsStatusOne() {
        const QString walled =
            QString::fromStdString(test::contents(test::dataPath("quest/two-rooms-v1.json")))
                .replace("S.E", "S#E");
        QCOMPARE(test::runCli({"quest", "check", "-"}, walled.toStdString()).status, 1);
    }
};

PARLOR_TEST(QuestCommandsTest)

} // namespace parlor::quest

#include "quest_commands_test.moc"
