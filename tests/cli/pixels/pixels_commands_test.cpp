#include "tests/support/test.h"

namespace parlor::pixels {

class PixelsCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void linePrintsAPositionALine() {
        QCOMPARE(test::runCli({"pixels", "line", "0,1", "6,4"}).out, "0,1\n1,1\n2,2\n3,2\n4,3\n5,3\n6,4\n");
        QCOMPARE(test::runCli({"pixels", "line", "5,5", "5,5", "--json"}).out,
                 "{\"x\":5,\"y\":5,\"error\":0}\n");
    }

    void lineIsClippedToTheCanvas() {
        QCOMPARE(test::runCli({"pixels", "line", "-2,-2", "1,1"}).out, "0,0\n1,1\n");
        QCOMPARE(test::runCli({"pixels", "line", "318,7", "400000000,7"}).out, "318,7\n319,7\n");
    }

    void aBadPositionIsNamed() {
        const test::Run run = test::runCli({"pixels", "line", "0,0", "there"});
        QCOMPARE(run.status, 2);
        VERIFY_CONTAINS(run.err, "there");
    }
};

PARLOR_TEST(PixelsCommandsTest)

} // namespace parlor::pixels

#include "pixels_commands_test.moc"
