#include "core/mines/solver/sweeper.h"

#include <algorithm>

namespace parlor::mines {

Sweeper::Sweeper(Knowledge knowledge) : knowledge_(std::move(knowledge)) {
    for (int cell = 0; cell < knowledge_.area(); ++cell) {
        revisit(cell);
        if (knowledge_.status(cell) == Knowledge::Status::Safe)
            safeCells_.push_back(cell);
    }
}

bool Sweeper::isDone() const {
    return safeCells_.empty() && knowledge_.unknownCount() == knowledge_.minesLeft();
}

void Sweeper::see(int cell, int number) {
    if (knowledge_.isUnknown(cell))
        learn(cell, Knowledge::Status::Open);
    knowledge_.open(cell, number);
    revisit(cell);
}

std::optional<int> Sweeper::nextSafeCell() {
    while (safeCells_.empty()) {
        if (!deduce())
            return std::nullopt;
    }
    const int cell = safeCells_.back();
    safeCells_.pop_back();
    return cell;
}

/// Tries the cheapest reasoning first, and returns whether any cell was settled.
bool Sweeper::deduce() {
    found_.safe.clear();
    found_.mines.clear();
    while (found_.empty() && !toTryAlone_.empty()) {
        const int clue = toTryAlone_.back();
        toTryAlone_.pop_back();
        if (knowledge_.isClue(clue) && !deduceFromOne(knowledge_, clue, found_))
            toTryInPairs_.push_back(clue);
    }
    while (found_.empty() && !toTryInPairs_.empty()) {
        const int clue = toTryInPairs_.back();
        toTryInPairs_.pop_back();
        if (knowledge_.isClue(clue))
            deduceFromPair(knowledge_, clue, found_);
    }
    if (found_.empty())
        deduceByCounting();
    for (const int cell : found_.safe) {
        learn(cell, Knowledge::Status::Safe);
        safeCells_.push_back(cell);
    }
    for (const int cell : found_.mines)
        learn(cell, Knowledge::Status::Mine);
    return !found_.empty();
}

void Sweeper::deduceByCounting() {
    // The total is costly on a large board, and settles nothing while the interior can take up any slack.
    const bool hasSlack =
        counter_.count(knowledge_, LayoutCounter::Total::Ignored) == LayoutCounter::Result::Counted &&
        std::min(knowledge_.minesLeft(), knowledge_.unknownCount() - knowledge_.minesLeft()) >
            knowledge_.unknownCount() - counter_.frontier().interiorCount();
    if (!hasSlack && counter_.count(knowledge_) != LayoutCounter::Result::Counted)
        return;
    counter_.weigh();
    const std::vector<double> chances = counter_.chances(knowledge_);
    for (int cell = 0; cell < knowledge_.area(); ++cell) {
        if (knowledge_.isUnknown(cell) && (chances[cell] == 0 || chances[cell] == 1))
            (chances[cell] == 0 ? found_.safe : found_.mines).push_back(cell);
    }
}

void Sweeper::learn(int cell, Knowledge::Status status) {
    knowledge_.set(cell, status);
    for (const int next : knowledge_.around(cell))
        revisit(next);
}

void Sweeper::revisit(int cell) {
    if (knowledge_.isClue(cell))
        toTryAlone_.push_back(cell);
}

} // namespace parlor::mines
