#include "tests/support/test.h"

#include <QCryptographicHash>

namespace parlor {

class CommonSeedsTest : public QObject {
    Q_OBJECT

private slots:
    void aSeedDealsTheSameEverywhere_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("digest");
        for (const auto& row : test::tableRows(test::dataPath("common/seeds.tsv"), '\t'))
            QTest::newRow(row[0].c_str()) << QString::fromStdString(row[0]) << QString::fromStdString(row[1]);
    }

    void aSeedDealsTheSameEverywhere() {
        QFETCH(QString, command);
        QFETCH(QString, digest);
        const test::Run run = test::runCli((command + " --seed 2026").split(' '));
        QCOMPARE(run.err, "");
        const QByteArray output = QByteArray::fromStdString(run.out);
        QCOMPARE(QString(QCryptographicHash::hash(output, QCryptographicHash::Sha1).toHex()), digest);
    }
};

PARLOR_TEST(CommonSeedsTest)

} // namespace parlor

#include "common_seeds_test.moc"
