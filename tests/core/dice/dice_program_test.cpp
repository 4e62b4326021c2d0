#include "core/dice/odds.h"
#include "core/dice/program/examples.h"
#include "core/dice/program/program.h"
#include "core/text/json.h"
#include "core/text/text.h"
#include "tests/support/test.h"

#include <QObject>

#include <cmath>

namespace parlor::dice {

class DiceProgramTest : public QObject {
    Q_OBJECT

    static bool agrees(const Json& record) {
        const Json& answer = record["anydice"];
        ProgramResult result;
        const bool isRefused =
            !test::errorFrom([&] { result = runProgram(record["program"].get<std::string>()); }).isEmpty();
        if (answer.contains("error"))
            return isRefused ||
                   answer["error"]["message"].get<std::string>().find("execution time") != std::string::npos;
        const Json& theirs = answer["distributions"]["data"];
        if (theirs.size() != result.outputs.size())
            return false;
        for (std::size_t i = 0; i < theirs.size(); ++i) {
            std::map<std::int64_t, double> differences;
            for (const Chance& each : result.outputs[i].odds)
                differences[each.value] = each.chance;
            for (const Json& pair : theirs[i]) {
                if (!pair[0].is_null())
                    differences[pair[0].is_string() ? std::stoll(pair[0].get<std::string>())
                                                    : pair[0].get<std::int64_t>()] -=
                        pair[1].get<double>() / 100;
            }
            if (std::ranges::any_of(differences,
                                    [](const auto& each) { return std::abs(each.second) > 1e-8; }))
                return false;
        }
        return true;
    }

private slots:
    void agreesWithTheSameExpression_data() {
        QTest::addColumn<QString>("program");
        QTest::addColumn<QString>("expression");
        for (const auto& [program, expression] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"output [highest 3 of 4d6]", "4d6kh3"},
                 {"output {2,3}@4d8", "4d8dh1dl1"},
                 {"output [highest 3 of 2d6 and d6 and 2d6]", "5d6kh3"},
                 {"output [lowest 1 of d4 and d8]", "{d4,d8}kl1"},
                 {"function: f X:n X:n { result: dX } output [f 4 6]", "d4"},
                 {"I: 0 function: f S:s { I: I + 1 if I = 2 { result: S } } output [f 2d6]", "11"},
                 {"set \"position order\" to \"lowest first\" I: 0 "
                  "function: f S:s { I: I + 1 if I = 4 { result: S } } output [f 2d6]",
                  "5"},
                 {"set \"position order\" to \"lowest first\" output 1@3d6", "3d6kl1"},
                 {"output [count {8..10} in 5d10]", "5d10>=8"},
                 {"output d4d6", "(1d4)d6"},
                 {"X: d{1:2, 2, 3} output X + X", "2d{1,1,2,3}"},
                 {"T: 0 loop N over {1..3} { if N != 2 { T: T + dN } else { T: T + 10 } } output T",
                  "d1+d3+10"},
                 {"function: hit R:n { if R = 20 { result: 2d8 } result: (R > 9) * d8 } output [hit d20]",
                  "@a=d20;(@a>9)*d8+(@a=20)*d8"},
                 {"function: top S:s { result: 1@S } output [top 3d6]", "3d6kh1"},
                 {"set \"explode depth\" to 1 output [explode d6]", "1d6!o"}})
            QTest::newRow(expression) << program << expression;
    }

    void agreesWithTheSameExpression() {
        QFETCH(QString, program);
        QFETCH(QString, expression);
        const Distribution odds = exactOdds(Expression(expression.toStdString()));
        const ProgramResult result = runProgram(program.toStdString());
        double sum = 0;
        for (const Chance& each : result.outputs.at(0).odds) {
            QCOMPARE(each.chance, odds.exactly(each.value));
            sum += each.chance;
        }
        QCOMPARE(sum, 1.0);
    }

    void mistakesAndLimitsNameTheirLine() {
        for (const auto& [program, words] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"X: 1\noutput Y", "Line 2, column 8: There is no variable"},
                 {"output 1\n\noutput [nothing 2]", "Line 3"},
                 {"X: 1", "no output"},
                 {"if d6 { output 1 }", "not dice"},
                 {"output {1..9000000}", "2,000,000"},
                 {"output 100000d100000", "too long"},
                 {"set \"maximum function depth\" to 9999999 function: f N:n { result: [f N] } output [f 1]",
                  "2,000 deep"}})
            VERIFY_CONTAINS(test::errorFrom([text = program] { runProgram(text); }), words);
        Progress cancelled;
        cancelled.cancel();
        VERIFY_CONTAINS(test::errorFrom([&] { runProgram("output 3d6", cancelled); }), "cancelled");
    }

    void everyExampleRunsAndIsRecognised() {
        for (const ExampleProgram& example : examplePrograms())
            QVERIFY2(looksLikeProgram(example.text) && runProgram(example.text).warning.empty(),
                     example.title.text().c_str());
        QCOMPARE(titleOfProgram(examplePrograms().at(1).text), "Advantage against a flat bonus");
        QVERIFY(!looksLikeProgram("Dice: 2d6\nTotal\tRolls\n"));
    }

    /// The benchmark runs them all.
    void agreesWithAnyDicesOwnAnswers() {
        SKIP_WITHOUT_SHARED_DATA();
        const std::string text = test::contents(test::sharedPath("dice/anydice_answers.jsonl"));
        int tried = 0;
        int agreed = 0;
        for (const Line& line : nonBlankLines(text)) {
            if (line.number % 5 != 0)
                continue;
            const Json record = parseJson(line.text);
            tried += record.contains("note") ? 0 : 1;
            agreed += !record.contains("note") && agrees(record) ? 1 : 0;
        }
        QVERIFY(tried > 50);
        QVERIFY2(agreed >= 0.97 * tried, std::to_string(agreed).c_str());
    }
};

PARLOR_TEST(DiceProgramTest)

} // namespace parlor::dice

#include "dice_program_test.moc"
