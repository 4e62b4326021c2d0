#include "core/tictactoe/player.h"

#include "core/tictactoe/fours.h"
#include "core/tictactoe/lookahead.h"

#include <algorithm>

namespace parlor::tictactoe {
namespace {

// In ThreatBoard's units of work. Together with a quick solve they stay well under a second.
constexpr std::int64_t attackWork = 60'000'000;
constexpr std::int64_t defenceWork = 40'000'000;
constexpr std::int64_t workForOneDefence = 2'000'000;
constexpr std::int64_t lookaheadWork = 40'000'000;

constexpr int mostEmptyCellsToSolve = 36;
constexpr std::size_t mostChoices = 16;
constexpr int skilledDepth = 2;
constexpr int masterDepth = 10;

class Chooser {
public:
    Chooser(const Board& board, Rng& rng, const Progress& progress)
        : board_(board), threats_(board), player_(board.toMove()), opponent_(opponentOf(player_)), rng_(rng),
          progress_(progress) {
        for (int cell = 0; cell < threats_.cellCount(); ++cell) {
            if (threats_.isEmpty(cell))
                cells_.push_back(cell);
        }
        // Of equally urgent cells, a random one of the most central comes first.
        rng_.shuffle(cells_);
        std::ranges::stable_sort(cells_, {}, [&](int cell) { return remoteness(cell); });
        sortByUrgency(cells_, threats_, player_);
    }

    Choice choose(Level level) {
        constexpr int beginnerOverlooksOneIn = 3;
        constexpr int beginnerChoices = 8;
        constexpr int casualChoices = 2;
        if (threats_.hasFour(player_))
            return {pointOf(rng_.pick(threats_.winningCells(player_)))};
        if (threats_.hasFour(opponent_)) {
            if (level != Level::Beginner || rng_.below(beginnerOverlooksOneIn) != 0)
                return {pointOf(rng_.pick(threats_.winningCells(opponent_)))};
        }
        switch (level) {
        case Level::Beginner: return oneOfTheFirst(beginnerChoices);
        case Level::Casual: return oneOfTheFirst(casualChoices);
        case Level::Skilled: return {lookAhead(cells_, skilledDepth)};
        case Level::Master: break;
        }
        return chooseAsMaster();
    }

private:
    [[nodiscard]] Point pointOf(int cell) const { return board_.size().pointAt(cell); }

    [[nodiscard]] std::vector<Point> pointsOf(const std::vector<int>& cells) const {
        std::vector<Point> points(cells.size());
        std::ranges::transform(cells, points.begin(), [&](int cell) { return pointOf(cell); });
        return points;
    }

    [[nodiscard]] int remoteness(int cell) const {
        const Point offset = pointOf(cell) * 2 - Point{board_.size().width - 1, board_.size().height - 1};
        return offset.x * offset.x + offset.y * offset.y;
    }

    Choice oneOfTheFirst(int count) {
        return {pointOf(cells_[rng_.below(std::min(count, static_cast<int>(cells_.size())))])};
    }

    Point lookAhead(std::vector<int> choices, int depth) {
        choices.resize(std::min(choices.size(), mostChoices));
        return pointOf(
            chooseByLookahead(threats_, player_, std::move(choices), depth, lookaheadWork, progress_));
    }

    Choice chooseAsMaster() {
        Choice choice;
        if (board_.markCount() == 0 && board_.emptyCount() > mostEmptyCellsToSolve)
            return {pointOf(cells_.front())};
        choice.winByFours = pointsOf(findWinByFours(threats_, player_, attackWork));
        if (!choice.winByFours.empty()) {
            choice.cell = choice.winByFours.front();
            return choice;
        }
        if (board_.emptyCount() <= mostEmptyCellsToSolve)
            choice.solution = solve(board_, quickSolveLimit, progress_);
        if (choice.solution)
            std::erase_if(cells_,
                          [&](int cell) { return choice.solution->cells[cell] != choice.solution->value; });

        const std::vector<int> danger = findWinByFours(threats_, opponent_, defenceWork / 2);
        choice.danger = pointsOf(danger);
        std::vector<int> choices = danger.empty() ? cells_ : defencesAgainst(danger);
        if (choices.empty()) {
            choice.escapesDanger = choice.solution && choice.solution->value != Value::Loss;
            choices = cellsThatStopForks();
        }
        // Once solved, the choices are all equal, and a glance is enough to find the most testing.
        choice.cell =
            lookAhead(choices.empty() ? cells_ : choices, choice.solution ? skilledDepth : masterDepth);
        return choice;
    }

    /// Whether `isSafe` holds after the move. A four only puts a danger off, so it is judged after its reply.
    bool holdsAfter(int cell, const auto& isSafe) {
        const std::vector<int> replies = threats_.prongsOf(cell, player_);
        threats_.place(cell, player_);
        if (!replies.empty())
            threats_.place(replies.front(), opponent_);
        const bool holds = !threats_.hasFour(opponent_) && isSafe();
        if (!replies.empty())
            threats_.lift(replies.front());
        threats_.lift(cell);
        return holds;
    }

    /// The moves that leave the opponent no win by fours.
    std::vector<int> defencesAgainst(const std::vector<int>& danger) {
        std::vector<int> candidates = cellsThatStopForks();
        std::ranges::stable_partition(candidates,
                                      [&](int cell) { return std::ranges::count(danger, cell) > 0; });
        const std::int64_t lastWork = threats_.work() + defenceWork;
        std::vector<int> defences;
        for (const int cell : candidates) {
            if (threats_.work() > lastWork || defences.size() == mostChoices || progress_.cancelled())
                break;
            if (holdsAfter(cell,
                           [&] { return findWinByFours(threats_, opponent_, workForOneDefence).empty(); }))
                defences.push_back(cell);
        }
        return defences;
    }

    /// The moves that leave the opponent no open three.
    std::vector<int> cellsThatStopForks() {
        std::vector<int> cells = cells_;
        std::erase_if(
            cells, [&](int cell) { return !holdsAfter(cell, [&] { return !threats_.hasFork(opponent_); }); });
        return cells;
    }

    const Board& board_;
    ThreatBoard threats_;
    Mark player_;
    Mark opponent_;
    Rng& rng_;
    const Progress& progress_;
    /// The moves still in question, the most urgent first.
    std::vector<int> cells_;
};

} // namespace

Choice chooseMove(const Board& board, Level level, Rng& rng, const Progress& progress) {
    return Chooser(board, rng, progress).choose(level);
}

} // namespace parlor::tictactoe
