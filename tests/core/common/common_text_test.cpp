#include "core/text/csv.h"
#include "core/text/decoding.h"
#include "core/text/json.h"
#include "core/text/numbers.h"
#include "core/text/rewriting.h"
#include "core/text/text.h"
#include "tests/support/property.h"
#include "tests/support/test.h"

#include <QStringEncoder>

namespace parlor {

class CommonTextTest : public QObject {
    Q_OBJECT

    static constexpr std::size_t limit = 1000;

private slots:
    void everyEncodingReadsAlike_data() {
        QTest::addColumn<QByteArray>("bytes");
        const QString text = "Réti ♞ 𝄞\r\nb\rc\n";
        for (const auto encoding :
             {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            QTest::newRow(QStringConverter::nameForEncoding(encoding))
                << QByteArray(QStringEncoder(encoding, QStringConverter::Flag::WriteBom).encode(text));
        }
    }

    void everyEncodingReadsAlike() {
        QFETCH(QByteArray, bytes);
        const std::string expected = "Réti ♞ 𝄞\nb\nc\n";
        QCOMPARE(decodeText(bytes.toStdString(), limit), expected);

        TextStream decoder(encodingOf(bytes.toStdString()));
        std::string streamed;
        for (const char byte : bytes)
            decoder.feed(std::string(1, byte), streamed);
        QCOMPARE(streamed, expected);
    }

    void otherBytesAreWindows1252() { QCOMPARE(decodeText("R\xE9ti \x80 caf\xE9", limit), "Réti € café"); }

    void anyBytesDecodeToValidUtf8OrAreRefused() {
        VERIFY_PROPERTY([](const std::vector<unsigned char>& noise) {
            std::string bytes = "text";
            for (const unsigned char byte : noise)
                bytes += static_cast<char>(byte | 0x20);
            const std::string text = glanceAtText(bytes);
            RC_ASSERT(QString::fromStdString(text).toStdString() == text);
        });
    }

    void rewritingKeepsEveryOtherByte() {
        for (const std::string encoding : {"UTF-8", "WINDOWS-1252", "UTF-16LE", "UTF-16BE"}) {
            const std::string mark = encoding == "WINDOWS-1252" ? "" : "\uFEFF";
            const std::string start = mark + "Der Läufer schlägt\u00A0für Weiß, „schön“\r\n\r\n";
            const std::string bytes = fromUtf8(start + "  two\r\nlines\r\nsame line\r\n", encoding);
            const std::string text = decodeText(bytes, limit);
            const std::string_view view = text;
            QCOMPARE(rewriteText(bytes, text,
                                 {{view.substr(text.find("two"), 10), "größer\nnow\n"},
                                  {view.substr(text.rfind("line"), 4), "end"}},
                                 "more\n"),
                     fromUtf8(start + "  größer\r\nnow\r\nsame end\r\nmore\r\n", encoding));
        }
        VERIFY_CONTAINS(test::errorFrom([] { fromUtf8("Белые", "WINDOWS-1252"); }), "lacks a character");
    }

    void aTextThatSpellsAFormatsMarkIsStillText() {
        for (const std::string text : {"Red-ftyp - 6\n", "GIF89a\n", "SQLite format 3\n"})
            QCOMPARE(decodeText(text, limit), text);
    }

    void refusalsNameTheCause() {
        VERIFY_CONTAINS(test::errorFrom([] { decodeText(" \r\n", limit); }), "empty");
        VERIFY_CONTAINS(test::errorFrom([] { decodeText("\x89PNG\r\n\x1A\n\x01", limit); }),
                        "This is a PNG picture");
        VERIFY_CONTAINS(test::errorFrom([] { decodeText("%PDF-1.7\n", limit); }), "This is a PDF");
        VERIFY_CONTAINS(test::errorFrom([] { decodeText("\1\2\3\4 \5", limit); }), "binary");
        VERIFY_CONTAINS(test::errorFrom([] { decodeText(fromUtf8("1. e4 e5", "UTF-16LE"), limit); }),
                        "encoding must be named");
        VERIFY_CONTAINS(test::errorFrom([] { decodeText(std::string(2048, 'a'), limit); }), "2 KiB");
    }

    void linesKeepTheirNumbers() {
        const auto lines = nonBlankLines("a  \n\n \t\nb\t\n");
        QCOMPARE(lines.size(), 2U);
        QCOMPARE(lines[0].text, "a");
        QCOMPARE(lines[1].text, "b\t");
        QCOMPARE(lines[1].number, 4);
    }

    void numbersAreWholeOrNothing() {
        QCOMPARE(parseInteger(" +12 "), 12);
        QCOMPARE(parseNumber("-1.5e2"), -150.0);
        for (const char* bad : {"", "1,5", "12a", "+-1", "nan", "inf", "1e999"})
            QVERIFY2(!parseNumber(bad) && !parseInteger(bad), bad);
        QVERIFY(!parseInteger("9223372036854775808"));
        QCOMPARE(formatGrouped(-123456).text(), "-123,456");
        QCOMPARE(formatBytes(1).text(), "1 byte");
        QCOMPARE(formatBytes(1023).text(), "1023 bytes");
        QCOMPARE(formatBytes(1536 << 10).text(), "1.5 MiB");
        QCOMPARE(parseSize("30×16"), (Size{30, 16}));
        QCOMPARE(parsePoint("(3, -4)"), (Point{3, -4}));
    }

    void csvNeverHoldsAFormula() {
        QCOMPARE(csvLine({"=1+1", "-2.5", "@a", "-1d6", "a,\"b\""}),
                 "'=1+1,-2.5,'@a,'-1d6,\"a,\"\"b\"\"\"\n");
    }

    void csvReadsQuotesAndOtherSeparators() {
        QCOMPARE(splitCsvLine("a, \"b,\"\"c\"\"\",,", ','),
                 (std::vector<std::string>{"a", "b,\"c\"", "", ""}));
        QCOMPARE(splitCsvLine("1,5;2,5", ';'), (std::vector<std::string>{"1,5", "2,5"}));
    }

    void argumentsAreNeverReadAsPatterns() {
        QCOMPARE(Message("%1 then %2", "%2", 7).at(3, 4).withPlace().text(), "Line 3, column 4: %2 then 7");
    }

    void englishIsSingularForOneAlone() {
        const auto left = [](int count) {
            return Message::plural(count, "%1 mine is left.", "%1 mines are left.", count).text();
        };
        QCOMPARE(left(0), "0 mines are left.");
        QCOMPARE(left(1), "1 mine is left.");
        QCOMPARE(left(2), "2 mines are left.");
        QCOMPARE(left(21), "21 mines are left.");
        // The count is no argument unless it is passed as one.
        QCOMPARE(Message::plural(1, "%1 has a mine.", "%1 has mines.", "b2").text(), "b2 has a mine.");
    }

    void englishShowsNoContext() {
        QCOMPARE(Message::inContext("a game's result", "Draw in %1", 40).text(), "Draw in 40");
    }

    void aTranslatorChoosesThePluralByTheCount() {
        // Unlike English, French has the singular for none.
        const Message::Translator french = [](const Message::Phrase& phrase) -> std::string {
            if (phrase.singular == nullptr)
                return "Il reste %1.";
            if (std::string_view(phrase.singular) != "%1 move" ||
                std::string_view(phrase.pattern) != "%1 moves")
                return "?";
            return phrase.count < 2 ? "%1 coup" : "%1 coups";
        };
        const auto moves = [](int count) { return Message::plural(count, "%1 move", "%1 moves", count); };
        QCOMPARE(moves(0).text(french), "0 coup");
        QCOMPARE(moves(1).text(french), "1 coup");
        QCOMPARE(moves(2).text(french), "2 coups");
        QCOMPARE(Message("You have %1.", moves(3)).text(french), "Il reste 3 coups.");
    }

    void aTranslatorTellsTextsApartByTheirContext() {
        const Message::Translator german = [](const Message::Phrase& phrase) -> std::string {
            if (phrase.context == nullptr)
                return "Zeichnen";
            return std::string_view(phrase.context) == "a game's result" ? "Remis" : "Ziehen";
        };
        QCOMPARE(Message("Draw").text(german), "Zeichnen");
        QCOMPARE(Message::inContext("a game's result", "Draw").text(german), "Remis");
        QCOMPARE(Message::inContext("take a card", "Draw").text(german), "Ziehen");
    }

    void aTranslatorIsAskedForNumeralsButNeverForUsersText() {
        const Message::Translator bracket = [](const Message::Phrase& phrase) {
            return phrase.isNumeral ? '[' + std::string(phrase.pattern) + ']' : phrase.english();
        };
        const Message inner = Message("%1 of %2", formatGrouped(10'000), "1,000").at(3);
        QCOMPARE(Message("No. %1", inner.withPlace()).text(bracket), "No. Line 3: [10,000] of 1,000");
    }

    void jsonMistakesHaveAPlace() {
        VERIFY_CONTAINS(test::errorFrom([] { parseJson("{\n \"a\": ]}"); }), "Line 2, column 7");
        VERIFY_CONTAINS(test::errorFrom([] { parseJson("{\"a\": [1,"); }), "cut off");
        VERIFY_CONTAINS(test::errorFrom([] { parseJson(std::string(100000, '[')); }), "limit of 64");
        VERIFY_CONTAINS(test::errorFrom([] { readInt(parseJson("{\"n\": 10}"), "n", 1, 9); }), "from 1 to 9");
        VERIFY_CONTAINS(test::errorFrom([] { readString(parseJson("[]"), "name"); }), "\"name\" is missing");
    }

    void bracketsInJsonStringsAreNotNesting() {
        const std::string deep(100, '[');
        QCOMPARE(parseJson(R"(["", "\")" + deep + R"(\\\")" + deep + "\"]").size(), std::size_t{2});
        VERIFY_CONTAINS(test::errorFrom([&] { parseJson(R"(["\\", )" + deep); }), "limit of 64");
        VERIFY_CONTAINS(test::errorFrom([&] { parseJson("[\"" + deep + '\\'); }), "cut off");
    }
};

PARLOR_TEST(CommonTextTest)

} // namespace parlor

#include "common_text_test.moc"
