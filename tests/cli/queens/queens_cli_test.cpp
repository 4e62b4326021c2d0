#include "tests/support/test.h"

namespace parlor::queens {

class QueensCliTest : public QObject {
    Q_OBJECT

private slots:
    void countPrintsAllAndDistinct() {
        const test::Run run = test::runCli({"queens", "count", "8", "--json"});
        QCOMPARE(run.status, 0);
        QCOMPARE(run.out, "{\"all\":92,\"distinct\":12}\n");
        QCOMPARE(test::runCli({"queens", "count", "0"}).status, 2);
    }

    void placePrintsEachColumnsRow() {
        QCOMPARE(test::runCli({"queens", "place", "4"}).out, "1\n3\n0\n2\n");
        const test::Run none = test::runCli({"queens", "place", "3"});
        QCOMPARE(none.status, 1);
        QCOMPARE(none.out, "");
        VERIFY_CONTAINS(none.err, "do not fit");
    }

    void listAndHintAnswer() {
        QCOMPARE(test::runCli({"queens", "list", "6", "--distinct"}).out, "1 3 5 0 2 4\n");
        QCOMPARE(test::runCli({"queens", "hint", "-"}, ".Q../..../..../....").status, 0);
        QCOMPARE(test::runCli({"queens", "hint", "-"}, "Q.../..../..../....").status, 1);
    }
};

PARLOR_TEST(QueensCliTest)

} // namespace parlor::queens

#include "queens_cli_test.moc"
