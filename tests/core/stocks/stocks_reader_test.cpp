#include "core/base/rng.h"
#include "core/stocks/reader.h"
#include "core/stocks/sample.h"
#include "core/stocks/tables.h"
#include "tests/support/test.h"

#include <QDir>
#include <cmath>

namespace parlor::stocks {

class StocksReaderTest : public QObject {
    Q_OBJECT

    static PriceFile read(const std::string& rows, const Answers& answers = {}) {
        return readPrices("Date,Open,High,Low,Close\n" + rows, "ABC", answers);
    }

    static std::string datesOf(const QStringList& written, const Answers& answers = {}) {
        const PriceFile file = read((written.join(",2,3,1,2\n") + ",2,3,1,2\n").toStdString(), answers);
        QStringList dates;
        for (const Bar& bar : file.series[0].bars)
            dates.append(QString::fromStdString(formatMoment(bar.moment, file.series[0].isIntraday)));
        return dates.join(' ').toStdString();
    }

    static std::string notesOf(const PriceFile& file) {
        std::string text;
        for (const Message& note : file.notes)
            text += note.withPlace().text() + '\n';
        return text;
    }

private slots:
    void everyLayoutGivesTheSameBars_data() {
        QTest::addColumn<QString>("path");
        for (const QFileInfo& file : QDir(test::dataPath("stocks/layouts")).entryInfoList(QDir::Files))
            QTest::newRow(qPrintable(file.fileName())) << file.filePath();
    }

    void everyLayoutGivesTheSameBars() {
        QFETCH(const QString, path);
        QVERIFY(looksLikePrices(test::contents(path)));
        const PriceFile file = readPrices(test::contents(path), "ABC");
        QCOMPARE(notesOf(file), "");
        QCOMPARE(pricesCsv(file.series), "symbol,date,open,high,low,close\n"
                                         "ABC,2024-01-12,1234.5,1250.25,1230,1240.75\n"
                                         "ABC,2024-01-15,1241,1262.5,998.5,1005.25\n"
                                         "ABC,2024-02-01,1004,1020,1001.5,1018\n");
    }

    void oneDateSettlesTheOrderOfAll() {
        QCOMPARE(datesOf({"01/02/2024", "13/02/2024"}), "2024-02-01 2024-02-13");
        QCOMPARE(datesOf({"01/02/2024", "01/13/2024"}, {DateOrder::DayFirst}), "2024-01-02 2024-01-13");
        QCOMPARE(datesOf({"01.02.2024", "02.02.2024"}), "2024-02-01 2024-02-02");
        QCOMPARE(datesOf({"18/08/21", "19/08/21"}), "2021-08-18 2021-08-19");
        QCOMPARE(datesOf({"21/08/18", "21/08/19"}), "2021-08-18 2021-08-19");
        QCOMPARE(datesOf({"12/31/69", "1962-01-02 16:00"}), "1962-01-02 1969-12-31");
    }

    void datesThatReadTwoWaysAreAskedAbout() {
        const QStringList dates{"01/02/2024", "01/03/2024"};
        QVERIFY_THROWS_EXCEPTION(Ambiguity, datesOf(dates));
        VERIFY_CONTAINS(test::errorFrom([&] { datesOf(dates); }),
                        "2024-02-01 (day first) or 2024-01-02 (month first)");
        QCOMPARE(datesOf(dates, {DateOrder::DayFirst}), "2024-02-01 2024-03-01");
        QCOMPARE(datesOf(dates, {DateOrder::MonthFirst}), "2024-01-02 2024-01-03");
    }

    void pricesThatReadTwoWaysAreAskedAbout() {
        const std::string row =
            "Date\tOpen\tHigh\tLow\tClose\tVolume\n2024-01-02\t1,200\t1,300\t1,100\t1,250\t";
        const auto close = [](const std::string& text, const Answers& answers = {}) {
            return readPrices(text, "", answers).series[0].bars[0].close;
        };
        QVERIFY_THROWS_EXCEPTION(Ambiguity, close(row));
        QCOMPARE(close(row, {.decimalMark = DecimalMark::Comma}), 1.25);
        QCOMPARE(close(row + "1,000,000"), 1250.0);
    }

    void pricesAreReadStrictly() {
        QCOMPARE(parsePrice("₹1,23,456.5", DecimalMark::Point), 123456.5);
        QCOMPARE(parsePrice("1'234.5 CHF", DecimalMark::Point), 1234.5);
        QCOMPARE(parsePrice("-$37.63", DecimalMark::Point), -37.63);
        QCOMPARE(parsePrice("(37.63)", DecimalMark::Point), -37.63);
        QCOMPARE(parsePrice("€.5", DecimalMark::Point), 0.5);
        QCOMPARE(parsePrice("1,5E-8", DecimalMark::Comma), 1.5e-8);
        for (const char* text :
             {"12,34", "0,123", "1.2.3", "1.5K", "5%", "0.24 Dividend", "inf", "nan", "1e99", "-", ""})
            QVERIFY2(!parsePrice(text, DecimalMark::Point), text);
    }

    void theQuickWaysAgreeWithTheGeneralOnes() {
        const std::string letters = "0000111122223456789.,/-";
        Rng rng(1);
        int prices = 0;
        int dates = 0;
        for (int trial = 0; trial < 20000; ++trial) {
            std::string text = rng.pick(std::array{"2024-02-28", "12/10/1999", "1234.567891", "7,5"});
            const char letter = rng.pick(letters);
            text[rng.below(static_cast<int>(text.size()))] = letter;
            const auto mark = static_cast<DecimalMark>(trial % 2);
            if (const double price = parseBarePrice(text, mark); !std::isnan(price)) {
                QVERIFY2(parsePrice(text, mark) == price, text.c_str());
                ++prices;
            }
            const auto order = static_cast<DateOrder>(trial % 3);
            if (Moment moment = 0; parseBareDate(text, order, moment)) {
                QVERIFY2(parseDate(text).value().moment(order) == moment, text.c_str());
                ++dates;
            }
        }
        QVERIFY(prices > 1000 && dates > 1000);
    }

    void everyDroppedRowHasItsReason() {
        const PriceFile file = read("2024-01-02,2,3,1,2\n2024-01-03,null,null,null,null\n2024-02-30,2,3,1,2\n"
                                    "2024-01-04,2,x,1,2\n2024-01-05,2,1,3,2\n2024-01-08,2,3,1\n,,,,\n"
                                    "2024-01-09,1,200.5,3,1,2\n2024-01-02,5,6,4,7\n");
        QCOMPARE(notesOf(file),
                 "Line 2: Row dropped: line 10 has the same date, 2024-01-02, and the later row stands.\n"
                 "Line 3: Row dropped: it has no prices.\n"
                 "Line 4: Row dropped: \"2024-02-30\" is not a date.\n"
                 "Line 5: Row dropped: the high, \"x\", is not a number.\n"
                 "Line 6: Row dropped: the high, 1, is below the low, 3.\n"
                 "Line 7: Row dropped: it has no close.\n"
                 "Line 9: Row dropped: it has 6 fields, but the header has 5.\n"
                 "Line 10: The close, 7, is not between the low and the high. The row was kept.\n");
        QCOMPARE(file.droppedRows, 7);
        QCOMPARE(file.series[0].bars.size(), 1U);
        QCOMPARE(file.series[0].bars[0].close, 7.0);
    }

    void barsWithinADayKeepTheirTimes() {
        QCOMPARE(datesOf({"1/13/2024 1:00 PM", "1/13/2024 12:30 AM"}),
                 "2024-01-13 00:30:00 2024-01-13 13:00:00");
        // When summer time ends, an hour comes twice.
        QCOMPARE(datesOf({"2024-11-03 01:30-05:00", "2024-11-03 01:00-0500", "2024-11-03 01:30-04:00",
                          "2024-11-03 01:00-04"}),
                 "2024-11-03 01:00:00 2024-11-03 01:30:00 2024-11-03 01:00:00 2024-11-03 01:30:00");
    }

    void shuffledRowsOfSeveralSymbolsComeBackInOrder() {
        const std::vector<PriceSeries> sample = sampleSeries();
        QStringList rows = QString::fromStdString(pricesCsv(sample)).split('\n');
        const QString header = rows.takeFirst();
        Rng(1).shuffle(rows);
        PriceFile file = readPrices((header + '\n' + rows.join('\n')).toStdString(), "");
        std::ranges::sort(file.series, {}, &PriceSeries::symbol);
        QVERIFY(pricesCsv(file.series) == pricesCsv(sample));
    }

    void whatIsNoPriceTableIsRefusedWithTheCause() {
        const auto errorFor = [](const std::string& text) {
            return test::errorFrom([&] { readPrices(text, ""); });
        };
        VERIFY_CONTAINS(errorFor("Date,Close\n2024-01-02,5\n"), "Line 1: The header lacks the high and low.");
        VERIFY_CONTAINS(errorFor("Date,Open,High,Low,Close\n"), "no prices under the header");
        VERIFY_CONTAINS(errorFor("Open,High,Low,Close\n2,3,1,2\n"), "No column holds dates");
        VERIFY_CONTAINS(errorFor("apple\npear\n"), "not a table of prices");
        VERIFY_CONTAINS(errorFor(std::string(30000, ',') + "x"), "more than 20,000 columns");
        QVERIFY(!looksLikePrices("5,3,0,0,7,0,0,0,0\n6,0,0,1,9,5,0,0,0\n"));
    }

    void aDamagedFileIsReadOrRefused() {
        const std::string alphabet = "0123456789,.;\t\n\"-/: $(eE";
        Rng rng(1);
        int readCount = 0;
        for (const QFileInfo& info : QDir(test::dataPath("stocks/layouts")).entryInfoList(QDir::Files)) {
            std::string text = test::contents(info.filePath());
            for (int damage = 0; damage < 60; ++damage) {
                const char letter = rng.pick(alphabet);
                text[rng.below(static_cast<int>(text.size()))] = letter;
                PriceFile file;
                readCount += test::errorFrom([&] { file = readPrices(text, ""); }).isEmpty() ? 1 : 0;
                for (const PriceSeries& series : file.series)
                    QVERIFY(std::ranges::adjacent_find(series.bars, std::greater_equal(), &Bar::moment) ==
                            series.bars.end());
            }
        }
        QVERIFY(readCount > 0);
    }
};

PARLOR_TEST(StocksReaderTest)

} // namespace parlor::stocks

#include "stocks_reader_test.moc"
