#include "core/knight/coach.h"
#include "core/knight/formats.h"
#include "core/knight/rules.h"
#include "core/knight/tour.h"
#include "tests/support/test.h"

namespace parlor::knight {

class KnightCoachTest : public QObject {
    Q_OBJECT

    static Board boardAfter(Size size, Ending ending, const Path& path, std::size_t squares = 1000) {
        Board board(size, ending);
        for (std::size_t i = 0; i < std::min(squares, path.size()); ++i)
            board.play(path[i]);
        return board;
    }

    static bool canFinishByBruteForce(const Board& board) {
        return board.isWon() || std::ranges::any_of(board.onwardFrom(board.path().back()), [&](Point square) {
                   Board next = board;
                   next.play(square);
                   return canFinishByBruteForce(next);
               });
    }

private slots:
    void onlyKnightsMovesToFreeSquaresArePlayed() {
        Board board({5, 5}, Ending::Open);
        QVERIFY(!board.play({5, 0}));
        QVERIFY(board.play({0, 0}) && board.play({1, 2}));
        QVERIFY(!board.play({0, 0}) && !board.play({2, 2}));
        QCOMPARE(board.onwardFrom({1, 2}).size(), 5U);
    }

    void verdictsAndWarningsAgreeWithBruteForce() {
        Rng rng(1);
        int finishable = 0;
        int warned = 0;
        for (int round = 0; round < 600; ++round) {
            const Size size = rng.pick(std::array{Size{5, 5}, Size{6, 6}, Size{4, 6}, Size{10, 3}});
            const Ending ending = round % 4 == 0 ? Ending::Closed : Ending::Open;
            const Point start = size.pointAt(rng.below(size.area()));
            const Path path = walk(size, start, round % 2 == 0 ? Rule::Warnsdorff : Rule::Random, rng);
            const Board board = boardAfter(size, ending, path, size.area() - rng.between(1, 16));
            const bool expected = canFinishByBruteForce(board);
            const Finding finding = finishTour(board);
            QCOMPARE(finding.verdict, expected ? Verdict::Found : Verdict::Impossible);
            QCOMPARE(isTour(size, ending, finding.path), expected);
            finishable += expected ? 1 : 0;
            warned += findDeadEnd(board) ? 1 : 0;
        }
        QVERIFY(finishable > 80 && warned > 200);
    }

    void largeBoardsAreFinishedAfterAFewMoves() {
        Rng rng(2);
        for (const Size size : {Size{8, 8}, Size{20, 20}, Size{50, 40}, Size{100, 100}, Size{6, 30}}) {
            for (const Ending ending : {Ending::Open, Ending::Closed}) {
                const Board board =
                    boardAfter(size, ending, buildTour(size, ending, {3, 3}).value(), rng.between(2, 20));
                const Finding finding = finishTour(board);
                QVERIFY2(isTour(size, ending, finding.path), toText(size).c_str());
                QVERIFY(std::equal(board.path().begin(), board.path().end(), finding.path.begin()));
            }
        }
    }

    void aDeadEndIsNamedWithTheWayBack() {
        // Both squares that lead to the top left corner are used, and the knight has moved on.
        const Board board = boardAfter({8, 8}, Ending::Open, {{1, 2}, {3, 3}, {2, 1}, {4, 2}});
        VERIFY_CONTAINS(findDeadEnd(board)->reason.text(), "no longer reach row 1, column 1");
        const Hint hint = hintFor(board);
        QCOMPARE(hint.finding.verdict, Verdict::Impossible);
        VERIFY_CONTAINS(hint.reason.text(), "Go back to square 2");
    }

    void followingHintsMakesATour() {
        for (const Size size : {Size{8, 8}, Size{10, 3}}) {
            Board board(size, Ending::Closed);
            for (Path plan; !board.isWon();) {
                const Hint hint = hintFor(board, plan);
                QVERIFY(board.play(hint.square.value()));
                plan = hint.finding.path;
            }
        }
    }

    void toursReadHoweverTheyAreTyped() {
        const Board board = readBoard(test::contents(test::dataPath("knight/from-zero.csv")));
        QVERIFY(board.isWon());
        QCOMPARE(board.size(), Size(4, 3));
        QCOMPARE(readBoard(writeBoard(board)).path(), board.path());
        QCOMPARE(readBoard("x,y\r\n" + writePositions(board.path())).path(), board.path());
        QCOMPARE(readBoard("1 0 0\n0 0 2\n0 0 0").path(), Path({{0, 0}, {2, 1}}));
        QCOMPARE(readBoard("\"0\";\"0\";\n;;\n2\t1\n").path(), Path({{0, 0}, {2, 1}}));
        const Board begun = readBoard("Closed tour on 6x8\n(0, 0)\n(1, 2)\n");
        QCOMPARE(begun.size(), Size(6, 8));
        QCOMPARE(readBoard(writeBoard(begun)).ending(), Ending::Closed);
    }

    void badToursAreExplained() {
        const auto errorIn = [](const std::string& text) {
            return test::errorFrom([&] { readBoard(text); });
        };
        VERIFY_CONTAINS(errorIn("1 2 .\n. . ."), "not a knight's move from square 1");
        VERIFY_CONTAINS(errorIn("1 . .\n. . 3"), "number 2 is missing");
        VERIFY_CONTAINS(errorIn("1 . .\n. . 1"), "also on row 1, column 1");
        VERIFY_CONTAINS(errorIn("1 . .\n. ? ."), "column 2 is neither");
        VERIFY_CONTAINS(errorIn("n/a,0\n1,2"), "not a position");
        VERIFY_CONTAINS(errorIn("0,0\n1,2\n0,0"), "repeats square 1");
        VERIFY_CONTAINS(errorIn("0,0\n1,2000000000"), "from 1 to 1000");
    }
};

PARLOR_TEST(KnightCoachTest)

} // namespace parlor::knight

#include "knight_coach_test.moc"
