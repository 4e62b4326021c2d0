#include "core/tictactoe/fours.h"

#include <algorithm>
#include <unordered_set>

namespace parlor::tictactoe {
namespace {

class FoursSearch {
public:
    FoursSearch(ThreatBoard& board, Mark attacker, std::int64_t workLimit)
        : board_(board), attacker_(attacker), lastWork_(board.work() + workLimit) {}

    /// Fours that have nothing to do with one another multiply the positions, so the complete search comes
    /// last: after short wins, and after chains in which each four builds on the one before.
    std::vector<int> run() {
        const int unlimited = board_.cellCount();
        for (const Pass pass : {Pass{1, false}, Pass{2, false}, Pass{4, true}, Pass{unlimited, true},
                                Pass{3, false}, Pass{unlimited, false}}) {
            chainsOnly_ = pass.chainsOnly;
            wasCutShort_ = false;
            failed_.clear();
            if (wins(pass.fours, {}) || !wasCutShort_)
                break;
        }
        return line_;
    }

private:
    struct Pass {
        int fours = 0;
        bool chainsOnly = false;
    };

    /// `older` are the fours that could have been made before the last one was.
    bool wins(int foursLeft, const std::vector<int>& older) {
        const std::vector<int> threats = board_.winningCells(opponentOf(attacker_));
        if (threats.size() > 1)
            return false;
        const std::vector<int> fours = board_.fourMakingCells(attacker_);
        std::vector<std::pair<int, int>> exchanges;
        for (const int cell : fours) {
            if (!threats.empty() && cell != threats.front())
                continue;
            const std::vector<int> prongs = board_.prongsOf(cell, attacker_);
            if (prongs.size() > 1) {
                line_.push_back(cell);
                return true;
            }
            const bool isOlder = threats.empty() && std::ranges::binary_search(older, cell);
            if (foursLeft == 1 || (chainsOnly_ && isOlder))
                wasCutShort_ = true;
            else
                exchanges.emplace_back(cell, prongs.front());
        }
        return std::ranges::any_of(exchanges, [&](const auto& exchange) {
            return board_.work() < lastWork_ &&
                   winsAfter(exchange.first, exchange.second, foursLeft - 1, fours);
        });
    }

    bool winsAfter(int four, int reply, int foursLeft, const std::vector<int>& older) {
        board_.place(four, attacker_);
        board_.place(reply, opponentOf(attacker_));
        line_.insert(line_.end(), {four, reply});
        const bool isWon = failed_.insert(board_.hash()).second && wins(foursLeft, older);
        if (!isWon)
            line_.resize(line_.size() - 2);
        board_.lift(reply);
        board_.lift(four);
        return isWon;
    }

    ThreatBoard& board_;
    Mark attacker_;
    std::int64_t lastWork_;
    bool chainsOnly_ = false;
    bool wasCutShort_ = false;
    std::unordered_set<std::uint64_t> failed_;
    std::vector<int> line_;
};

} // namespace

std::vector<int> findWinByFours(ThreatBoard& board, Mark attacker, std::int64_t workLimit) {
    return FoursSearch(board, attacker, workLimit).run();
}

} // namespace parlor::tictactoe
