#include "core/mines/solver/guess.h"

#include "core/mines/solver/coin_tosses.h"
#include "core/mines/solver/endgame.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace parlor::mines {
namespace {

/// The whole game is searched exactly once so few layouts are left.
constexpr double mostEndgameLayouts = 1500;
/// Only cells nearly as safe as the safest are looked into.
constexpr double candidateShare = 0.88;
constexpr std::size_t mostCandidates = 60;
/// The work of one guess, in cells scanned, which bounds the time on a huge board.
constexpr int outlookBudget = 1000000;
/// What it is worth, beyond survival, that a guess proves some other cell safe.
constexpr double progressBonus = 0.052;
/// The weight of the second safest cell in judging a position: a choice of guesses is better than one.
constexpr double runnerUpWeight = 0.2;
constexpr double sunkRiskWeight = 0.9;

/// The unknown cells joined to `start` by touching or by sharing a clue.
std::vector<int> gatherRegion(const Knowledge& knowledge, int start, std::vector<std::uint8_t>& isGathered) {
    std::vector<int> region{start};
    isGathered[start] = 1;
    const auto add = [&](int cell) {
        if (knowledge.isUnknown(cell) && std::exchange(isGathered[cell], 1) == 0)
            region.push_back(cell);
    };
    for (std::size_t done = 0; done < region.size(); ++done) {
        for (const int next : knowledge.around(region[done])) {
            add(next);
            if (knowledge.isOpen(next))
                std::ranges::for_each(knowledge.around(next), add);
        }
    }
    return region;
}

class Guesser {
public:
    explicit Guesser(Knowledge knowledge) : knowledge_(std::move(knowledge)), isMute_(knowledge_.area()) {}

    std::optional<Guess> choose() {
        if (counter_.count(knowledge_) != LayoutCounter::Result::Counted)
            return guessBlindly();
        counter_.weigh();
        layouts_ = counter_.layouts();
        chances_ = counter_.chances(knowledge_);
        for (int cell = 0; cell < knowledge_.area(); ++cell) {
            if (knowledge_.isUnknown(cell) && chances_[cell] == 1)
                knowledge_.set(cell, Knowledge::Status::Mine);
        }
        if (knowledge_.unknownCount() == 0)
            return std::nullopt;
        if (const auto best = searchExactly())
            return Guess{best->cell, chances_[best->cell], Guess::Reason::Endgame};
        const CoinTosses tosses = findCoinTosses(knowledge_, chances_, layouts_, counter_);
        if (tosses.freeGuess)
            return Guess{*tosses.freeGuess, chances_[*tosses.freeGuess], Guess::Reason::Unavoidable};
        const int cell = chooseByOutlook(tosses.sunkRisk);
        return Guess{cell, chances_[cell], Guess::Reason::Outlook};
    }

private:
    /// For a position too tangled to count: the cell whose worst clue is the mildest.
    [[nodiscard]] std::optional<Guess> guessBlindly() const {
        std::optional<Guess> best;
        for (int cell = 0; cell < knowledge_.area(); ++cell) {
            if (!knowledge_.isUnknown(cell))
                continue;
            double risk = static_cast<double>(knowledge_.minesLeft()) / knowledge_.unknownCount();
            for (const int clue : knowledge_.around(cell)) {
                if (knowledge_.isOpen(clue))
                    risk =
                        std::max(risk, 1.0 * knowledge_.missingAround(clue) / knowledge_.unknownAround(clue));
            }
            if (!best || risk < best->mineChance)
                best = Guess{cell, risk, Guess::Reason::Outlook};
        }
        return best;
    }

    [[nodiscard]] bool touchesClue(int cell) const {
        return std::ranges::any_of(knowledge_.around(cell),
                                   [&](int next) { return knowledge_.isOpen(next); });
    }

    /// Solves the whole game if it is small, or else a walled-off region that the rest has no bearing on.
    [[nodiscard]] std::optional<BestPlay> searchExactly() const {
        std::vector<std::uint8_t> isGathered(knowledge_.area());
        std::vector<int> unknown;
        for (int cell = 0; cell < knowledge_.area(); ++cell) {
            if (!knowledge_.isUnknown(cell) || isGathered[cell] != 0)
                continue;
            const std::vector<int> region = gatherRegion(knowledge_, cell, isGathered);
            if (std::ranges::all_of(region, [&](int each) { return touchesClue(each); })) {
                if (const auto best = solveEndgame(knowledge_, region, std::nullopt))
                    return best;
            }
            unknown.insert(unknown.end(), region.begin(), region.end());
        }
        if (layouts_.toDouble() > mostEndgameLayouts)
            return std::nullopt;
        std::ranges::stable_partition(unknown, [&](int cell) { return touchesClue(cell); });
        return solveEndgame(knowledge_, unknown, knowledge_.minesLeft());
    }

    /// Deep in the unknown all cells are alike, so only those near a clue or with few neighbours count.
    [[nodiscard]] bool isWorthALook(int cell) const {
        constexpr int cornerNeighbours = 3;
        if (knowledge_.unknownAround(cell) <= cornerNeighbours || touchesClue(cell))
            return true;
        const Size size = knowledge_.size();
        return std::ranges::any_of(straightSteps, [&](Point step) {
            const Point beyond = size.pointAt(cell) + step * 2;
            return size.contains(beyond) && knowledge_.isClue(size.indexOf(beyond));
        });
    }

    int chooseByOutlook(const std::vector<double>& sunkRisk) {
        const auto safety = [&](int cell) { return 1 - chances_[cell] + sunkRiskWeight * sunkRisk[cell]; };
        std::vector<int> candidates;
        int safest = -1;
        for (int cell = 0; cell < knowledge_.area(); ++cell) {
            if (!knowledge_.isUnknown(cell))
                continue;
            if (safest < 0 || chances_[cell] < chances_[safest])
                safest = cell;
            isMute_[cell] = isMute(cell) ? 1 : 0;
            if (isMute_[cell] == 0 && isWorthALook(cell))
                candidates.push_back(cell);
        }
        std::ranges::stable_sort(candidates, {}, [&](int cell) {
            return std::pair(-safety(cell), knowledge_.unknownAround(cell));
        });
        candidates.resize(std::min(candidates.size(), mostCandidates));

        int best = safest;
        double bestScore = 0;
        double leastSafety = 0;
        for (const int cell : candidates) {
            if (safety(cell) < leastSafety || (budget_ < 0 && bestScore > 0))
                break;
            const double boost = safety(cell) / (1 - chances_[cell]);
            const double score = boost * scoreOutlook(cell, bestScore / boost);
            if (score > 0)
                leastSafety = std::max(leastSafety, candidateShare * safety(cell));
            if (score > bestScore) {
                bestScore = score;
                best = cell;
            }
        }
        return best;
    }

    /// Whether the cell's number is plainly known already, so that opening it would tell nothing.
    [[nodiscard]] bool isMute(int cell) const {
        const int unknown = knowledge_.unknownAround(cell);
        return unknown == 0 || std::ranges::any_of(knowledge_.around(cell), [&](int clue) {
                   return knowledge_.isOpen(clue) && knowledge_.unknownAround(clue) == unknown + 1 &&
                          std::ranges::none_of(knowledge_.around(cell), [&](int next) {
                              return knowledge_.isUnknown(next) &&
                                     knowledge_.adjacency().distance(next, clue) > 1;
                          });
               });
    }

    /// The chance of surviving this guess and the next move, with a bonus for progress. It is 0 for a cell
    /// that can show only one number, and is cut short once it cannot pass `toBeat`.
    double scoreOutlook(int cell, double toBeat) {
        constexpr double rounding = 1e-9;
        const double safety = 1 - chances_[cell];
        double unseen = safety;
        double survival = 0;
        double progress = 0;
        const auto bound = [&] { return (survival + unseen) * (1 + progressBonus * (progress + unseen)); };
        for (const int number : numbersByLikelihood(cell)) {
            if (unseen < rounding || bound() <= toBeat)
                break;
            knowledge_.open(cell, number);
            budget_ -= knowledge_.area();
            if (counter_.count(knowledge_) != LayoutCounter::Result::Counted)
                continue;
            const double share = counter_.layouts() / layouts_;
            if (share > safety - rounding) {
                isMute_[cell] = 1;
                break;
            }
            const double next = nextSafety();
            unseen -= share;
            survival += share * next;
            progress += next == 1 ? share : 0;
        }
        knowledge_.set(cell, Knowledge::Status::Unknown);
        return isMute_[cell] != 0 ? 0 : bound();
    }

    /// Likely numbers first, since they let a poor cell be dropped soonest.
    [[nodiscard]] std::vector<int> numbersByLikelihood(int cell) const {
        double expected = 0;
        for (const int next : knowledge_.around(cell))
            expected += chances_[next];
        std::vector<int> numbers;
        for (int extra = 0; extra <= knowledge_.unknownAround(cell); ++extra)
            numbers.push_back(knowledge_.minesAround(cell) + extra);
        std::ranges::stable_sort(numbers, {}, [&](int number) { return std::abs(number - expected); });
        return numbers;
    }

    /// How safe the best useful move is in the position just counted.
    double nextSafety() {
        counter_.weigh();
        double safest = 0;
        double runnerUp = 0;
        const auto offer = [&](double safety) {
            runnerUp = std::max(runnerUp, std::min(safest, safety));
            safest = std::max(safest, safety);
        };
        const auto& groups = counter_.frontier().groups();
        for (std::size_t group = 0; group < groups.size(); ++group) {
            for (const int cell : groups[group].cells) {
                if (isMute_[cell] == 0 && knowledge_.unknownAround(cell) > 0)
                    offer(1 - counter_.groupChance(group));
            }
        }
        for (int i = 0; i < std::min(counter_.frontier().interiorCount(), 2); ++i)
            offer(1 - counter_.interiorChance());
        // With no useful move left, the game is as good as over, one way or the other.
        if (safest == 0)
            return BigCount(1) / counter_.layouts();
        return safest == 1 || runnerUp == 0 ? safest : safest + runnerUpWeight * (runnerUp - safest);
    }

    Knowledge knowledge_;
    LayoutCounter counter_;
    BigCount layouts_;
    std::vector<double> chances_;
    std::vector<std::uint8_t> isMute_;
    int budget_ = outlookBudget;
};

} // namespace

std::optional<Guess> chooseGuess(const Knowledge& knowledge) {
    return Guesser(knowledge).choose();
}

} // namespace parlor::mines
