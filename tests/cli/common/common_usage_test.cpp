#include "tests/support/test.h"

namespace parlor {

class CommonUsageTest : public QObject {
    Q_OBJECT

private slots:
    void helpHasExamples() {
        const test::Run run = test::runCli({"--help"});
        QCOMPARE(run.status, 0);
        VERIFY_CONTAINS(run.out, "Examples:");
    }

    void badUsageIsStatusTwoOnStandardError() {
        QCOMPARE(test::runCli({}).status, 2);
        const test::Run run = test::runCli({"croquet", "play"});
        QCOMPARE(run.status, 2);
        QCOMPARE(run.out, "");
        VERIFY_CONTAINS(run.err, "\"croquet\" is unknown");
    }
};

PARLOR_TEST(CommonUsageTest)

} // namespace parlor

#include "common_usage_test.moc"
