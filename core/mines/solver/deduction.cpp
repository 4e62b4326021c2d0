#include "core/mines/solver/deduction.h"

#include <algorithm>
#include <cstdlib>

namespace parlor::mines {
namespace {

/// Clues share cells only within this distance.
constexpr int pairReach = 2;

void addOwnCells(const Knowledge& knowledge, int clue, int other, std::vector<int>& cells) {
    for (const int cell : knowledge.around(clue)) {
        if (knowledge.isUnknown(cell) && knowledge.adjacency().distance(cell, other) > 1)
            cells.push_back(cell);
    }
}

int countShared(const Knowledge& knowledge, Point a, Point b) {
    const Size size = knowledge.size();
    int shared = 0;
    for (int y = std::max({a.y, b.y, 1}) - 1; y <= std::min({a.y, b.y, size.height - 2}) + 1; ++y) {
        for (int x = std::max({a.x, b.x, 1}) - 1; x <= std::min({a.x, b.x, size.width - 2}) + 1; ++x)
            shared += knowledge.isUnknown(size.indexOf({x, y})) ? 1 : 0;
    }
    return shared;
}

} // namespace

bool deduceFromOne(const Knowledge& knowledge, int clue, Deduction& found) {
    const int missing = knowledge.missingAround(clue);
    if (missing != 0 && missing != knowledge.unknownAround(clue))
        return false;
    for (const int cell : knowledge.around(clue)) {
        if (knowledge.isUnknown(cell))
            (missing == 0 ? found.safe : found.mines).push_back(cell);
    }
    return true;
}

std::optional<int> deduceFromPair(const Knowledge& knowledge, int clue, Deduction& found) {
    const Size size = knowledge.size();
    const Point centre = size.pointAt(clue);
    for (int y = std::max(centre.y - pairReach, 0); y <= std::min(centre.y + pairReach, size.height - 1);
         ++y) {
        for (int x = std::max(centre.x - pairReach, 0); x <= std::min(centre.x + pairReach, size.width - 1);
             ++x) {
            const int other = size.indexOf({x, y});
            if (other == clue || !knowledge.isClue(other))
                continue;
            const int surplus = knowledge.missingAround(clue) - knowledge.missingAround(other);
            if (surplus < 0)
                continue;
            const int shared = countShared(knowledge, centre, {x, y});
            const int own = knowledge.unknownAround(clue) - shared;
            if (shared > 0 && own == surplus && own + knowledge.unknownAround(other) > shared) {
                addOwnCells(knowledge, clue, other, found.mines);
                addOwnCells(knowledge, other, clue, found.safe);
                return other;
            }
        }
    }
    return std::nullopt;
}

void settleByPatterns(Knowledge& knowledge) {
    for (int unknown = -1; unknown != knowledge.unknownCount();) {
        unknown = knowledge.unknownCount();
        for (int clue = 0; clue < knowledge.area(); ++clue) {
            Deduction found;
            if (knowledge.isClue(clue) && !deduceFromOne(knowledge, clue, found))
                deduceFromPair(knowledge, clue, found);
            for (const int cell : found.safe)
                knowledge.set(cell, Knowledge::Status::Safe);
            for (const int cell : found.mines)
                knowledge.set(cell, Knowledge::Status::Mine);
        }
    }
}

} // namespace parlor::mines
