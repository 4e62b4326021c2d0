#include "core/mastermind/coach.h"
#include "core/mastermind/game_text.h"
#include "core/mastermind/scores.h"
#include "core/text/text.h"
#include "tests/support/test.h"

#include <set>

namespace parlor::mastermind {

class MastermindGameTest : public QObject {
    Q_OBJECT

    static Turn turnOf(std::string_view guess, int black, int white) {
        return {parseCode(guess), {black, white}};
    }

private slots:
    void aRepeatedDigitEarnsOnePegForEachCopy() {
        QVERIFY(score(parseCode("1234"), parseCode("1111")) == Feedback({1, 0}));
        QVERIFY(score(parseCode("1123"), parseCode("4111")) == Feedback({1, 1}));
    }

    void everyDigitIsDealtAtEveryPeg() {
        Rng rng(1);
        std::set<std::pair<int, int>> seen;
        for (int deal = 0; deal < 300; ++deal) {
            const Code secret = *Game::deal({}, mostTries, rng).secret();
            for (int peg = 0; peg < secret.length(); ++peg)
                seen.emplace(peg, secret[peg]);
            QCOMPARE(std::popcount(Game::deal({6, 6, false}, mostTries, rng).secret()->digitMask()), 6);
        }
        QCOMPARE(seen.size(), 40U);
    }

    void onlyWholeGuessesCostATry() {
        Game game(classicShape, 2, parseCode("1234"));
        QVERIFY(!game.play(turnOf("123", 3, 0)));
        QVERIFY(!game.play(turnOf("1230", 3, 0)));
        QVERIFY(!game.play(turnOf("1235", 2, 0)));
        QVERIFY(game.play(turnOf("1235", 3, 0)));
        QVERIFY(game.play(turnOf("4321", 0, 4)));
        QVERIFY(game.state() == State::OutOfTries);
        QVERIFY(!game.play(turnOf("1234", 4, 0)));
    }

    void theCoachNamesTheFeedbackThatAGuessContradicts() {
        const std::array turns{turnOf("0123", 1, 0), turnOf("4567", 0, 2)};
        QVERIFY(!findContradiction(turns, parseCode("0459")));
        const std::optional<Contradiction> clash = findContradiction(turns, parseCode("0999"));
        QCOMPARE(clash->turn, 1);
        VERIFY_CONTAINS(clash->reason.text(),
                        "guess 2 (4567) would earn 0 black, 0 white, but it got 0 black, 2 white");
        QCOMPARE(advise({}, std::span(turns).first(1)).remaining, 4 * 7 * 7 * 7);
    }

    void impossibleFeedbackNamesOnlyTheAnswersThatClash() {
        const std::array turns{turnOf("5555", 0, 0), turnOf("1111", 2, 0), turnOf("6666", 0, 0)};
        const std::string reason = explainImpossible(classicShape, turns, turnOf("1122", 0, 1)).text();
        VERIFY_CONTAINS(reason, "also fits guess 2 (1111). One");
        QVERIFY(explainImpossible(classicShape, turns, turnOf("1122", 2, 0)).empty());
        VERIFY_CONTAINS(explainImpossible(classicShape, {}, turnOf("1234", 3, 1)).text(), "nowhere else");
        VERIFY_CONTAINS(explainImpossible(classicShape, {}, turnOf("1234", 3, 2)).text(),
                        "more than the 4 pegs");
        VERIFY_CONTAINS(explainImpossible(classicShape, {}, turnOf("1111", 0, 1)).text(), "No code gives");
    }

    void textAndSavesReadBack() {
        const std::string text = test::contents(test::dataPath("mastermind/game.txt"));
        History<Game> history = parseGame(text);
        QCOMPARE(toText(history.current()), text);
        history.undo();
        History<Game> restored = historyFromJson(toJson(history));
        QVERIFY(restored.redo());
        QCOMPARE(toText(restored.current()), text);
        QCOMPARE(parseGame("A title\n\n pegs: 3\nSECRET: 1 2 3\n321\n123, 3, 0")
                     .current()
                     .turns()
                     .at(0)
                     .feedback.white,
                 2);
    }

    void badTextIsRefusedWithItsLine() {
        const auto errorIn = [](const std::string& text) {
            return test::errorFrom([&] { parseGame(text); });
        };
        VERIFY_CONTAINS(errorIn("Pegs: 7"), "Line 1: \"7\" is not a number from 1 to 6");
        VERIFY_CONTAINS(errorIn("Pegs: 4\n1234 1 0\nSecret: 1243"), "Line 2: 1234 earns 2 black, 2 white");
        VERIFY_CONTAINS(errorIn("Pegs: 4\n1234 1 bla"), "Line 2");
        VERIFY_CONTAINS(errorIn("Pegs: 4\nColours: 3\nRepeats: no"), "at least 4 colours");
    }

    void theTableSortsByAverageWithAFailureAsThirteen() {
        const ScoreLog log = parseScoreLog(test::contents(test::dataPath("mastermind/scores.log")));
        QVERIFY(log.problems.empty());
        const std::vector<Standing> table = standingsOf(log.results);
        using Cells = std::vector<std::string>;
        QCOMPARE(table.size(), 3U);
        QCOMPARE(cellsOf(table[0], false), Cells({"1", "Red-Team", "5", "2", "5.50"}));
        QCOMPARE(cellsOf(table[1], false), Cells({"2", "Blue", "3", "3", "6.67"}));
        QCOMPARE(cellsOf(table[2], false), Cells({"3", "Green", "-", "1", "13.00"}));
    }

    void badLogLinesAreNamedAndTheRestCount() {
        const ScoreLog log =
            parseScoreLog("Club night\nA - x - 4\nB - 4\nC - x - 0\n - x - 2\nD - - fail\nE – x – 2");
        QCOMPARE(log.results.size(), 3U);
        QCOMPARE(log.problems.size(), 3U);
        VERIFY_CONTAINS(log.problems[0].withPlace().text(), "Line 3: A score has three fields");
    }

    void aNoteMayHoldQuotesCommasAndDashes() {
        const std::vector<Result> typed{{"A", "tried 12,\"34", 4}, {"B", "x", 5}, {"C", "so;\"close\"", {}}};
        QVERIFY(parseScoreLog("A - tried 12,\"34 - 4\nB - x - 5\nC – so;\"close\" – FAIL\n").results ==
                typed);
        const std::vector<Result> sheet{
            {"A", "Monday - round 2", 4}, {"B", "two lines", 5}, {"C", "x - y - z", 6}};
        QVERIFY(parseScoreLog("A,Monday - round 2,4\nB,\"two\nlines\",5\nC,\"x - y - z\",6\n").results ==
                sheet);
        QCOMPARE(parseScoreLog("A - x - 99, B, 3").problems.size(), 1U);
    }

    void anyNameMakesOneScore() {
        for (const char* name : {"A - B", "A -", "two\nlines", "- - -", "#1"}) {
            QVERIFY(resultsOf(scoresOf({{name, "note", 7}}, "a log")) ==
                    std::vector<Result>({{onOneLine(name), "note", 7}}));
        }
    }
};

PARLOR_TEST(MastermindGameTest)

} // namespace parlor::mastermind

#include "mastermind_game_test.moc"
