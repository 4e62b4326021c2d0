#include "core/tictactoe/formats.h"
#include "core/tictactoe/fours.h"
#include "core/tictactoe/hint.h"
#include "core/tictactoe/lookahead.h"
#include "core/tictactoe/player.h"
#include "tests/support/test.h"

#include <set>

namespace parlor::tictactoe {

class TictactoePlayerTest : public QObject {
    Q_OBJECT

    static Board fiveInARow(const std::vector<Point>& crosses, const std::vector<Point>& noughts) {
        Grid<Mark> marks({15, 15}, Mark::None);
        for (const Point cell : crosses)
            marks[cell] = Mark::X;
        for (const Point cell : noughts)
            marks[cell] = Mark::O;
        return {marks, 5};
    }

    /// The empty cells of each stretch that holds `marks` of the player's and none of the opponent's.
    static std::set<int> gapsOf(const Board& board, const std::vector<std::vector<int>>& stretches,
                                Mark player, int marks) {
        std::set<int> gaps;
        for (const std::vector<int>& stretch : stretches) {
            std::array<int, 3> counts{};
            for (const int cell : stretch)
                ++counts[static_cast<int>(board.at(cell))];
            if (counts[static_cast<int>(player)] != marks || counts[static_cast<int>(opponentOf(player))] > 0)
                continue;
            for (const int cell : stretch) {
                if (board.at(cell) == Mark::None)
                    gaps.insert(cell);
            }
        }
        return gaps;
    }

    /// Tries every order of fours on the plain rules.
    static bool winsByFours(const Board& board, const std::vector<std::vector<int>>& stretches) {
        const Mark player = board.toMove();
        if (!gapsOf(board, stretches, player, board.run() - 1).empty())
            return true;
        return std::ranges::any_of(gapsOf(board, stretches, player, board.run() - 2), [&](int cell) {
            Board next = board;
            next.play(board.size().pointAt(cell));
            if (!gapsOf(next, stretches, opponentOf(player), board.run() - 1).empty())
                return false;
            next.play(board.size().pointAt(*gapsOf(next, stretches, player, board.run() - 1).begin()));
            return winsByFours(next, stretches);
        });
    }

    static bool masterNeverLoses(const Board& board, Mark master, Rng& rng) {
        if (board.state() != State::Playing)
            return board.winner() != opponentOf(master);
        if (Board next = board; board.toMove() == master)
            return next.play(chooseMove(board, Level::Master, rng).cell) &&
                   masterNeverLoses(next, master, rng);
        for (int cell = 0; cell < board.size().area(); ++cell) {
            if (Board next = board;
                next.play(board.size().pointAt(cell)) && !masterNeverLoses(next, master, rng))
                return false;
        }
        return true;
    }

    static Mark winnerOf(Board board, Level crosses, Level noughts, Rng& rng) {
        while (board.state() == State::Playing)
            board.play(chooseMove(board, board.toMove() == Mark::X ? crosses : noughts, rng).cell);
        return board.winner();
    }

private slots:
    void masterNeverLosesTheClassicGame() {
        Rng rng(1);
        QVERIFY(masterNeverLoses(Board(), Mark::X, rng));
        QVERIFY(masterNeverLoses(Board(), Mark::O, rng));
    }

    void masterKeepsTheValueUpToFiveByFour() {
        Rng rng(2);
        for (int round = 0; round < 40; ++round) {
            const Size size = round % 2 == 0 ? Size{5, 4} : Size{4, 4};
            for (Board board({size, rng.between(3, 4)}); board.state() == State::Playing;
                 board.play(size.pointAt(rng.below(size.area())))) {
                const Solution solution = solve(board, quickSolveLimit).value();
                QVERIFY(solution.cells[chooseMove(board, Level::Master, rng).cell] == solution.value);
            }
        }
    }

    void winsByFoursAreFoundExactlyWhenTheyExist() {
        Rng rng(3);
        const Variant variant{{8, 8}, 5};
        const auto stretches = winningStretches(variant);
        int wins = 0;
        int longWins = 0;
        for (int round = 0; round < 400; ++round) {
            Board board(variant);
            while (board.markCount() < 20 + round % 5 && board.state() == State::Playing)
                board.play(variant.size.pointAt(rng.below(variant.size.area())));
            ThreatBoard threats(board);
            if (board.state() != State::Playing || threats.hasFour(board.toMove()))
                continue;
            const std::vector<int> line = findWinByFours(threats, board.toMove(), 60000000);
            QCOMPARE(!line.empty(), winsByFours(board, stretches));
            wins += line.empty() ? 0 : 1;
            longWins += line.size() >= 5 ? 1 : 0;
        }
        QVERIFY(wins > 30 && longWins > 3);
    }

    void masterPlaysAWinByFoursToItsEnd() {
        Board board = fiveInARow({{4, 7}, {5, 7}, {6, 7}, {7, 5}, {7, 6}, {9, 10}, {10, 11}},
                                 {{3, 7}, {7, 4}, {0, 0}, {14, 0}, {0, 14}, {14, 13}, {2, 12}});
        const Hint hint = hintFor(board);
        VERIFY_CONTAINS(hint.reason.text(), "starts a chain");
        Rng rng(4);
        for (std::size_t move = 0; move < hint.sequence.size() + 2; ++move)
            QVERIFY(board.play(chooseMove(board, Level::Master, rng).cell));
        QCOMPARE(board.state(), State::XWon);
    }

    void masterStopsEveryKindOfOpenThree() {
        Rng rng(5);
        const std::vector<std::vector<Point>> threes{{{6, 7}, {7, 7}, {8, 7}},
                                                     {{5, 5}, {6, 6}, {8, 8}},
                                                     {{0, 1}, {0, 2}, {0, 3}},
                                                     {{9, 3}, {7, 5}, {6, 6}}};
        for (const std::vector<Point>& three : threes) {
            // O's own two in a row tempts it to build rather than block.
            Board board = fiveInARow(three, {{10, 11}, {11, 11}});
            QVERIFY(board.play(chooseMove(board, Level::Master, rng).cell));
            QVERIFY(!winsByFours(board, winningStretches(board.variant())));
        }
    }

    void eachLevelBeatsTheOneBelow() {
        Rng rng(6);
        const Board empty({{11, 11}, 5});
        for (const auto& [weaker, stronger] :
             {std::pair(Level::Beginner, Level::Casual), std::pair(Level::Casual, Level::Skilled)}) {
            int wins = 0;
            for (int game = 0; game < 12; ++game)
                wins += winnerOf(empty, weaker, stronger, rng) == Mark::O ? 1 : 0;
            QVERIFY2(wins >= 8, std::to_string(wins).c_str());
        }
        QCOMPARE(winnerOf(empty, Level::Master, Level::Casual, rng), Mark::X);
    }

    void everyLevelFinishesOddGames() {
        Rng rng(7);
        for (const Variant& variant : {Variant{{3, 3}, 1}, Variant{{19, 3}, 2}, Variant{{19, 19}, 3}})
            QCOMPARE(winnerOf(Board(variant), Level::Master, Level::Beginner, rng), Mark::X);
        QCOMPARE(winnerOf(Board({{9, 3}, 9}), Level::Skilled, Level::Casual, rng), Mark::None);
    }

    void sortingCostsTheSameWorkWithAnyLibrary() {
        const ThreatBoard board(Board{});
        std::vector<int> cells{8, 7, 6, 5, 4, 3, 2, 1, 0};
        const std::int64_t before = board.work();
        sortByUrgency(cells, board, Mark::X);
        QCOMPARE(board.work() - before, 9);
        // The centre lies in four lines, a corner in three and a side in two.
        QCOMPARE(cells, (std::vector{4, 8, 6, 2, 0, 7, 5, 3, 1}));
    }

    void hintsSayWhy() {
        const auto reasonFor = [](const char* cells) { return hintFor(readBoard(cells)).reason.text(); };
        VERIFY_CONTAINS(reasonFor("XX./OO./..."), "row 1, column 3. It completes 3 in a row");
        VERIFY_CONTAINS(reasonFor("XX./.O./..."), "Otherwise X plays there");
        VERIFY_CONTAINS(reasonFor("XO./.X./..O"), "two threats at once");
        VERIFY_CONTAINS(reasonFor("X../.../..."), "Cells that draw: 1 of 8");
    }
};

PARLOR_TEST(TictactoePlayerTest)

} // namespace parlor::tictactoe

#include "tictactoe_player_test.moc"
