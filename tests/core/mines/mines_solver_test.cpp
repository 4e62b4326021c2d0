#include "core/mines/autoplay.h"
#include "core/mines/board_text.h"
#include "core/mines/dealer.h"
#include "core/mines/hint.h"
#include "core/mines/review.h"
#include "core/mines/solver/endgame.h"
#include "core/mines/solver/guess.h"
#include "core/mines/solver/layout_counter.h"
#include "tests/support/test.h"

#include <bit>

namespace parlor::mines {

class MinesSolverTest : public QObject {
    Q_OBJECT

    /// Each cell's share of all layouts that fit, found by trying every one.
    static std::vector<double> chancesByTrial(const Knowledge& position) {
        std::vector<double> chances(position.area());
        int layouts = 0;
        for (unsigned mined = 0; mined < 1U << position.area(); ++mined) {
            const auto hasMine = [&](int cell) { return (mined >> cell & 1) != 0; };
            bool fits = std::popcount(mined) == position.minesLeft();
            for (int cell = 0; fits && cell < position.area(); ++cell)
                fits = !position.isOpen(cell) ||
                       (!hasMine(cell) &&
                        std::ranges::count_if(position.around(cell), hasMine) == position.number(cell));
            for (int cell = 0; fits && cell < position.area(); ++cell)
                chances[cell] += hasMine(cell) ? 1 : 0;
            layouts += fits ? 1 : 0;
        }
        for (double& chance : chances)
            chance /= layouts;
        return chances;
    }

    static Game readGame(const std::string& text) {
        Rng rng(1);
        return readBoard(text, rng);
    }

private slots:
    void oddsMatchTryingEveryLayout() {
        Rng rng(1);
        for (int round = 0; round < 40; ++round) {
            const Size size{5, 3};
            const Minefield field = *deal({size, rng.between(1, 7), Promise::Safe}, {0, 0}, rng);
            Knowledge position(size, field.mineCount());
            for (int cell = 0; cell < size.area(); ++cell) {
                if (!field.hasMine(cell) && rng.below(3) == 0)
                    position.open(cell, field.number(cell));
            }
            const std::vector<double> expected = chancesByTrial(position);
            const std::vector<double> chances = mineChances(position);
            for (int cell = 0; cell < size.area(); ++cell)
                QVERIFY(std::abs(chances[cell] - expected[cell]) < 1e-12);
        }
    }

    void oddsMatchTheReference() {
        SKIP_WITHOUT_SHARED_DATA();
        std::map<std::string, std::vector<double>> chances;
        for (const auto& row : test::tableRows(test::sharedPath("mines/expected.tsv"), '\t')) {
            if (row[0] != "board")
                chances[row[8]] = mineChances(readPosition(
                    test::contents(test::sharedPath("mines/") + row[8].c_str()), std::stoi(row[3])));
        }
        int compared = 0;
        for (const auto& row : test::tableRows(test::sharedPath("mines/expected_probabilities.tsv"), '\t')) {
            if (row[0] == "position")
                continue;
            const QStringList words = QString::fromStdString(row[2]).split(' ');
            for (int x = 0; x < words.size(); ++x, ++compared)
                QVERIFY2(std::abs(chances.at(row[0])[std::stoi(row[1]) * words.size() + x] -
                                  words[x].toDouble()) < 1e-6,
                         row[0].c_str());
        }
        QVERIFY(compared > 3000);
    }

    void oddsSurviveMoreLayoutsThanADoubleHolds() {
        Knowledge position({200, 200}, 8000);
        position.open(0, 1);
        const std::vector<double> chances = mineChances(position);
        QCOMPARE(chances[1], 1.0 / 3);
        QCOMPARE(chances.back(), 7999.0 / 39996);
    }

    void impossiblePositionsSayWhy() {
        const auto errorOf = [](const std::string& text, int mines) {
            return test::errorFrom([&] { mineChances(readPosition(text, mines)); });
        };
        VERIFY_CONTAINS(errorOf("1.0\n", 1), "contradict");
        VERIFY_CONTAINS(errorOf("2.\n..\n", 1), "more mines");
        VERIFY_CONTAINS(errorOf("1.\n..\n", 3), "total of mines");
        VERIFY_CONTAINS(errorOf("..\n.4\n", 3), "touches only 3");
    }

    void theEndgameFindsTheGuessThatTells() {
        // One mine in a row of three. An end cell, if safe, shows where it is; the middle never does.
        const Knowledge row({3, 1}, 1);
        const auto best = solveEndgame(row, std::array{1, 0, 2}, 1);
        QVERIFY(best && best->cell != 1);
        QCOMPARE(best->chanceToWin, 2.0 / 3);
    }

    void anUnavoidableTossIsTakenFirst() {
        // The first two cells of the top row share a mine, and all that could tell them apart are mines.
        Knowledge position({20, 8}, 30);
        for (const int cell : {2, 22, 42})
            position.set(cell, Knowledge::Status::Mine);
        position.open(20, 1);
        position.open(21, 4);
        position.set(40, Knowledge::Status::Safe);
        position.set(41, Knowledge::Status::Safe);
        const auto guess = chooseGuess(position);
        QVERIFY(guess && guess->cell <= 1);
        QCOMPARE(guess->mineChance, 0.5);
    }

    void theComputerWinsAsOftenAsGoodPlayersDo() {
        // The best published rate on beginner is 91.7%.
        const Settings settings = settingsOf(Level::Beginner, Promise::Safe);
        const AutoplayTotals totals = autoplay(settings, 400, 1, 1);
        QVERIFY2(totals.wins > 345 && totals.wins < 385, std::to_string(totals.wins).c_str());
        QCOMPARE(autoplay(settings, 50, 2, 1).guesses, autoplay(settings, 50, 2, 3).guesses);
    }

    void hintsAreTrueAndTheirNumbersProveThem() {
        int proofs = 0;
        for (int seed = 0; seed < 3; ++seed) {
            Rng rng(seed);
            Game game(*deal({{12, 12}, 32, Promise::NoGuess}, {3, 3}, rng), Point{3, 3});
            game.play({Move::Kind::Open, {3, 3}});
            while (!game.isOver()) {
                const Sight sight = game.sight();
                const Hint hint = findHint(sight);
                QCOMPARE(hint.kind, Hint::Kind::Safe);
                // With only the hint's numbers left in view, a mine there must still be impossible.
                Knowledge proof = sight.numbers;
                for (int cell = 0; cell < proof.area(); ++cell) {
                    if (proof.isOpen(cell) &&
                        std::ranges::count(hint.numbers, game.size().pointAt(cell)) == 0)
                        proof.set(cell, Knowledge::Status::Safe);
                }
                proof.set(game.size().indexOf(hint.cell), Knowledge::Status::Mine);
                if (hint.text.text().find("Count the mines") == std::string::npos) {
                    QCOMPARE(LayoutCounter().count(proof, LayoutCounter::Total::Ignored),
                             LayoutCounter::Result::Impossible);
                    ++proofs;
                }
                QVERIFY(game.play(movesFor(hint, sight).back()));
            }
            QCOMPARE(game.state(), State::Won);
        }
        QVERIFY(proofs > 100);
    }

    void hintsDistrustFlagsAndOwnUpToGuesses() {
        VERIFY_CONTAINS(findHint(readGame("1*1W.*\n").sight()).text.text(),
                        "The flag at row 1, column 4 is wrong");
        const Hint mine = findHint(readGame("1F2*.*.\n").sight());
        QCOMPARE(mine.kind, Hint::Kind::Mine);
        QCOMPARE(mine.cell, (Point{3, 0}));
        const Hint guess = findHint(readGame("1*\n1.\n").sight());
        QCOMPARE(guess.kind, Hint::Kind::Guess);
        VERIFY_CONTAINS(guess.text.text(), "50%");
    }

    void aLossIsToldAsAMistakeOrAForcedGuess() {
        const auto reviewOf = [](const std::string& board, Point cell) {
            const Game before = readGame(board);
            Game after = before;
            after.play({Move::Kind::Open, cell});
            return reviewLoss(before, after);
        };
        QCOMPARE(reviewOf("1*\n1.\n", {1, 0}).verdict, Review::Verdict::ForcedGuess);
        const Review mistake = reviewOf("1*1..*\n", {5, 0});
        QCOMPARE(mistake.verdict, Review::Verdict::Mistake);
        QVERIFY(mistake.safeCells == std::vector<Point>({{3, 0}}));
    }
};

PARLOR_TEST(MinesSolverTest)

} // namespace parlor::mines

#include "mines_solver_test.moc"
