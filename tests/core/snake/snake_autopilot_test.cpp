#include "core/snake/autopilot/autopilot.h"
#include "core/snake/autoplay.h"
#include "core/snake/board_text.h"
#include "tests/support/test.h"

#include <set>

namespace parlor::snake {

class SnakeAutopilotTest : public QObject {
    Q_OBJECT

    /// Whether some `steps` more can be survived, by trying every way.
    static bool canSurvive(const Game& game, int steps) {
        return !game.isOver() && (steps == 0 || std::ranges::any_of(directions, [&](Direction direction) {
                                      Game next = game;
                                      return next.play(direction) && canSurvive(next, steps - 1);
                                  }));
    }

    /// Plays as a careless person does: straight for the food, avoiding only the very next death.
    static Game playGreedily(Game game, int length) {
        while (game.length() < length && !game.isOver()) {
            game.play(std::ranges::min(directions, {}, [&](Direction direction) {
                const Point apart = *game.food() - game.head() - stepOf(direction);
                return std::tuple(game.outcomeOf(direction) != State::Playing,
                                  direction == opposite(game.heading()),
                                  std::abs(apart.x) + std::abs(apart.y));
            }));
        }
        return game;
    }

private slots:
    void fillsOpenBoardsOddAndEven() {
        for (const Size size : {Size{4, 4}, Size{5, 5}, Size{7, 4}, Size{5, 9}, Size{9, 9}, Size{10, 10}}) {
            QCOMPARE(autoplay({size}, 8, 1, 1).filled, 8);
            QCOMPARE(autoplay({.size = size, .wraps = true}, 3, 1, 1).filled, 3);
        }
    }

    void fillsTheStandardBoardFarSoonerThanAFixedCycle() {
        const AutoplayTotals totals = autoplay({}, 1, 1, 1);
        QCOMPARE(totals.filled, 1);
        QVERIFY2(totals.steps < 33000, std::to_string(totals.steps).c_str());
    }

    void theStandardBoardStartsWithAllButACornerOnTheRoute() {
        Rng rng(1);
        const Game game(deal({}, rng));
        std::vector<Point> cells = Autopilot(game).plan();
        cells.push_back(game.body()[1]);
        QCOMPARE(std::set(cells.begin(), cells.end()).size(), 624U);
        const auto corners =
            std::ranges::count_if(cells, [](Point cell) { return cell.x % 24 == 0 && cell.y % 24 == 0; });
        QCOMPARE(corners, 3);
    }

    void neverDiesAmongPoisonOrWalls() {
        for (int layout = 0; layout < std::ssize(layoutNames); ++layout) {
            const AutoplayTotals totals =
                autoplay({{12, 12}, 3, false, static_cast<Layout>(layout)}, 3, 1, 1);
            QCOMPARE(totals.died, 0);
            QVERIFY2(totals.length > 3 * 90, std::to_string(totals.length).c_str());
        }
    }

    void takesOverFromCarelessPlay() {
        int takenOver = 0;
        int filled = 0;
        for (int seed = 0; seed < 30; ++seed) {
            Rng rng(seed);
            const Game left = playGreedily(Game(deal({{8, 8}}, rng)), 14);
            if (!canSurvive(left, left.length()))
                continue;
            const Game finished = playOut(left);
            QVERIFY2(!finished.isOver() || finished.state() == State::Won, writeBoard(left).c_str());
            ++takenOver;
            filled += finished.state() == State::Won ? 1 : 0;
        }
        QVERIFY(takenOver > 15);
        QVERIFY2(filled >= takenOver - 2, std::to_string(takenOver - filled).c_str());
    }

    void playsForTimeWhenCutOffFromItsTail() {
        const Game trapped(readBoard(".H<<..\n...^..\n...^.O\n>>>^..\n^<<...\n......\n"));
        QCOMPARE(Autopilot(trapped).aim(), Autopilot::Aim::Escape);
        QCOMPARE(playOut(trapped).state(), State::Won);
    }

    void givesUpOnFoodInADeadEnd() {
        const Game finished = playOut(Game(readBoard("OW...\n.W...\n.....\n>>H..\n")));
        QCOMPARE(finished.state(), State::Playing);
        QCOMPARE(finished.length(), 3);
    }
};

PARLOR_TEST(SnakeAutopilotTest)

} // namespace parlor::snake

#include "snake_autopilot_test.moc"
