#include "core/campus/odds.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace parlor::campus {
namespace {

/// A chance for each state: `longestStreak` of them for each square, then as many for being held.
using Spread = std::vector<double>;

int stateCount(const Board& board) {
    return (board.size() + 1) * longestStreak;
}

int stateOf(const Board& board, Token token) {
    return (token.isHeld ? board.size() : token.square) * longestStreak + token.streak;
}

Token tokenOf(const Board& board, int state) {
    const bool isHeld = state / longestStreak == board.size();
    return {isHeld ? board.home() : state / longestStreak, isHeld, state % longestStreak};
}

/// Lets tokens that have just arrived draw cards until they rest.
Spread afterCards(const Board& board, Spread moving) {
    Spread resting(moving.size());
    for (int draws = 0; draws <= mostDraws; ++draws) {
        Spread moved(moving.size());
        for (int state = 0; state < stateCount(board); ++state) {
            if (moving[state] == 0)
                continue;
            const Token token = tokenOf(board, state);
            const Deck* deck = board.deckAt(token.square);
            if (deck == nullptr || draws == mostDraws) {
                resting[state] += moving[state];
                continue;
            }
            const double perCopy = moving[state] / cardCount(*deck);
            for (const Card& card : *deck) {
                Spread& next = card.action == Card::Action::Stay ? resting : moved;
                next[stateOf(board, afterCard(board, token, card))] += perCopy * card.copies;
            }
        }
        moving = std::move(moved);
    }
    return resting;
}

Spread afterOneRoll(const Board& board, Stay stay, Token token) {
    Spread arrivals(stateCount(board));
    for (int first = 1; first <= board.dieSides; ++first) {
        for (int second = 1; second <= board.dieSides; ++second)
            arrivals[stateOf(board, afterDice(board, stay, token, first, second))] +=
                1.0 / (board.dieSides * board.dieSides);
    }
    return afterCards(board, std::move(arrivals));
}

/// Rolls on from the start until nothing changes. Half the chance sits each roll out, which leaves the
/// answer as it is but lets even a board whose tokens run in a fixed cycle settle.
Spread longRun(const std::vector<Spread>& transitions) {
    constexpr double settled = 1e-14;
    constexpr int mostRounds = 20'000;
    Spread spread(transitions.size());
    spread[0] = 1;
    double change = 1;
    for (int round = 0; round < mostRounds && change > settled; ++round) {
        Spread next = spread;
        for (std::size_t from = 0; from < spread.size(); ++from) {
            for (std::size_t to = 0; to < spread.size(); ++to)
                next[to] += spread[from] * transitions[from][to];
        }
        const double sum = std::accumulate(next.begin(), next.end(), 0.0);
        change = 0;
        for (std::size_t state = 0; state < spread.size(); ++state) {
            change += std::abs(next[state] / sum - spread[state]);
            spread[state] = next[state] / sum;
        }
    }
    return spread;
}

} // namespace

Odds exactOdds(const Board& board, Stay stay) {
    std::vector<Spread> transitions(stateCount(board));
    for (int state = 0; state < stateCount(board); ++state)
        transitions[state] = afterOneRoll(board, stay, tokenOf(board, state));
    const Spread spread = longRun(transitions);
    Odds odds{std::vector<double>(board.size())};
    for (int state = 0; state < stateCount(board); ++state) {
        const Token token = tokenOf(board, state);
        odds.bySquare[token.square] += spread[state];
        odds.held += token.isHeld ? spread[state] : 0;
    }
    return odds;
}

double largestGap(const Odds& first, const Odds& second) {
    double gap = 0;
    for (std::size_t square = 0; square < first.bySquare.size(); ++square)
        gap = std::max(gap, std::abs(first.bySquare[square] - second.bySquare[square]));
    return gap;
}

} // namespace parlor::campus
