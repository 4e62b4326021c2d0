#include "core/knight/formats.h"
#include "tests/support/test.h"

namespace parlor::knight {

class KnightCliTest : public QObject {
    Q_OBJECT

private slots:
    void tourPrintsAPositionALine() {
        const test::Run run =
            test::runCli({"knight", "tour", "--size", "10x3", "--start", "4,1", "--closed"});
        QCOMPARE(run.status, 0);
        QVERIFY(run.out.starts_with("4,1\n"));
        QVERIFY(readBoard(run.out).isClosed());
    }

    void noTourIsStatusOneWithTheReason() {
        const test::Run run = test::runCli({"knight", "tour", "--size", "5x5", "--start", "1,0"});
        QCOMPARE(run.status, 1);
        QCOMPARE(run.out, "");
        VERIFY_CONTAINS(run.err, "colour");
        QCOMPARE(test::runCli({"knight", "tour", "--size", "5x5", "--start", "5,0"}).status, 2);
    }

    void trialAndCountPrintTheirNumbers() {
        QCOMPARE(
            test::runCli({"knight", "trial", "--size", "8x8", "--tours", "100", "--rule", "roth", "--json"})
                .out,
            "{\"tours\":100,\"completed\":100}\n");
        QCOMPARE(test::runCli({"knight", "count", "--size", "4x3"}).out, "16\n");
        QCOMPARE(test::runCli({"knight", "count", "--size", "8x8"}).status, 2);
    }

    void finishKeepsWhatWasBegun() {
        const test::Run run = test::runCli({"knight", "finish", "-"}, "Tour of 6x6\n2,2\n0,1\n");
        QVERIFY(run.out.starts_with("2,2\n0,1\n"));
        QCOMPARE(readBoard(run.out).path().size(), 36U);
    }
};

PARLOR_TEST(KnightCliTest)

} // namespace parlor::knight

#include "knight_cli_test.moc"
