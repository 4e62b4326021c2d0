#include "core/tictactoe/lookahead.h"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <utility>

namespace parlor::tictactoe {
namespace {

constexpr int winScore = 100'000'000;
constexpr int deepestPly = 30;
constexpr int movesTriedInAPosition = 8;

class AlphaBeta {
public:
    AlphaBeta(ThreatBoard& board, std::int64_t workLimit, const Progress& progress)
        : board_(board), lastWork_(board.work() + workLimit), progress_(progress) {}

    [[nodiscard]] bool isOutOfWork() const { return board_.work() > lastWork_ || progress_.cancelled(); }

    /// The score, for the player, of playing on `cell`.
    int scoreOf(int cell, Mark player, int depth, int alpha, int beta, int ply) {
        board_.place(cell, player);
        const int score = -search(opponentOf(player), depth, -beta, -alpha, ply + 1);
        board_.lift(cell);
        return score;
    }

private:
    int search(Mark player, int depth, int alpha, int beta, int ply) {
        const Mark opponent = opponentOf(player);
        if (board_.hasFour(player))
            return winScore - ply;
        if (const std::vector<int> threats = board_.winningCells(opponent); !threats.empty())
            return threats.size() > 1 ? ply + 1 - winScore
                                      : scoreOf(threats[0], player, depth, alpha, beta, ply);
        if (board_.hasFork(player))
            return winScore - ply - 2;
        const bool mustDefend = board_.hasFork(opponent);
        if ((depth <= 0 && !mustDefend) || ply >= deepestPly || isOutOfWork())
            return board_.standing(player);

        const std::vector<int> moves = mustDefend ? defences(player, depth) : urgentCells(player);
        if (moves.empty())
            return 0;
        int best = -winScore;
        for (const int cell : moves) {
            const bool isAnswer = mustDefend && board_.makesFour(cell, opponent);
            best = std::max(
                best, scoreOf(cell, player, depth - (isAnswer ? 0 : 1), std::max(alpha, best), beta, ply));
            if (best >= beta)
                break;
        }
        return best;
    }

    /// A fork is stopped on a cell of its fours, or put off by a four of one's own.
    [[nodiscard]] std::vector<int> defences(Mark player, int depth) const {
        std::vector<int> cells = board_.fourMakingCells(opponentOf(player));
        for (const int cell : depth > 0 ? board_.fourMakingCells(player) : std::vector<int>{}) {
            if (!board_.makesFour(cell, opponentOf(player)))
                cells.push_back(cell);
        }
        sortByUrgency(cells, board_, player);
        return cells;
    }

    [[nodiscard]] std::vector<int> urgentCells(Mark player) const {
        std::vector<std::pair<int, int>> ranked;
        ranked.reserve(board_.cellCount());
        for (int cell = 0; cell < board_.cellCount(); ++cell) {
            if (board_.isEmpty(cell))
                ranked.emplace_back(-board_.urgency(cell, player), cell);
        }
        std::vector<int> cells(std::min<std::size_t>(ranked.size(), movesTriedInAPosition));
        std::partial_sort(ranked.begin(), ranked.begin() + std::ssize(cells), ranked.end());
        for (std::size_t i = 0; i < cells.size(); ++i)
            cells[i] = ranked[i].second;
        return cells;
    }

    ThreatBoard& board_;
    std::int64_t lastWork_;
    const Progress& progress_;
};

} // namespace

void sortByUrgency(std::vector<int>& cells, const ThreatBoard& board, Mark player) {
    // Asking counts as work, and each standard library's sort would ask a different number of times.
    std::vector<std::pair<int, int>> ranked;
    ranked.reserve(cells.size());
    for (const int cell : cells)
        ranked.emplace_back(board.urgency(cell, player), cell);
    std::ranges::stable_sort(ranked, std::greater(), &std::pair<int, int>::first);
    std::ranges::transform(ranked, cells.begin(), &std::pair<int, int>::second);
}

int chooseByLookahead(ThreatBoard& board, Mark player, std::vector<int> choices, int depthLimit,
                      std::int64_t workLimit, const Progress& progress) {
    constexpr int decisive = winScore / 2;
    AlphaBeta search(board, workLimit, progress);
    for (int depth = 0; depth < depthLimit && choices.size() > 1; ++depth) {
        int bestScore = -winScore;
        for (auto choice = choices.begin(); choice != choices.end(); ++choice) {
            const int score = search.scoreOf(*choice, player, depth, bestScore, winScore, 0);
            if (search.isOutOfWork())
                return choices.front();
            if (score > bestScore) {
                bestScore = score;
                std::rotate(choices.begin(), choice, choice + 1);
            }
        }
        if (std::abs(bestScore) > decisive)
            break;
    }
    return choices.front();
}

} // namespace parlor::tictactoe
