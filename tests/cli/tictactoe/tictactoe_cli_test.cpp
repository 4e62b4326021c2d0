#include "tests/support/test.h"

namespace parlor::tictactoe {

class TictactoeCliTest : public QObject {
    Q_OBJECT

    static test::Run solveClassic(const QString& cells) {
        return test::runCli(
            {"tictactoe", "solve", "--size", "3x3", "--run", "3", "--board", cells, "--json"});
    }

private slots:
    void solvePrintsTheValueForX() {
        QCOMPARE(solveClassic("X........").out, "{\"state\":\"playing\",\"value\":0,\"best\":[4]}\n");
        QCOMPARE(solveClassic("XX.OO.X..").out, "{\"state\":\"playing\",\"value\":-1,\"best\":[5]}\n");
        QCOMPARE(solveClassic("..X.OX.OX").out, "{\"state\":\"x\",\"value\":1,\"best\":[]}\n");
    }

    void badBoardsAreStatusTwo() {
        const test::Run run = solveClassic("XXX......");
        QCOMPARE(run.status, 2);
        VERIFY_CONTAINS(run.err, "impossible");
        VERIFY_CONTAINS(solveClassic("X...").err, "9 cells");
    }

    void whatIsTooLargeToSolveStillGetsAMove() {
        QCOMPARE(test::runCli({"tictactoe", "solve", "--size", "15x15"}).status, 1);
        QCOMPARE(test::runCli({"tictactoe", "move", "--size", "15x15"}).out, "7,7\n");
        VERIFY_CONTAINS(test::runCli({"tictactoe", "hint", "-"}, "XX.\n.O.\n...").out, "row 1, column 3");
    }
};

PARLOR_TEST(TictactoeCliTest)

} // namespace parlor::tictactoe

#include "tictactoe_cli_test.moc"
