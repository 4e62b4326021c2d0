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

    void foursDecideALargeBoard() {
        const auto solveLarge = [](const QString& firstCells) {
            return test::runCli(
                {"tictactoe", "solve", "--size", "15x15", "--board", firstCells.leftJustified(225, '.')});
        };
        const test::Run won = solveLarge("XXXX..O.O.O.O");
        QCOMPARE(won.out, "playing\t1\t4\n");
        VERIFY_CONTAINS(won.err, "may win too");
        QVERIFY(solveLarge(".XXXX..O.O.O").out.starts_with("playing\t1\t0 5 6 8 10 12 13"));
        QCOMPARE(solveLarge(".XXX..O.O.O").out, "playing\t1\t4\n");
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
