#include "core/mines/solver/frontier.h"

#include <algorithm>

namespace parlor::mines {

bool Frontier::build(const Knowledge& knowledge) {
    clues_.clear();
    for (int cell = 0; cell < knowledge.area(); ++cell) {
        const int mines = knowledge.missingAround(cell);
        const int unknownCells = knowledge.unknownAround(cell);
        // One test for the settled cells, which are most: this loop is the solver's hottest.
        if ((knowledge.isOpen(cell) ? mines | unknownCells : 0) == 0)
            continue;
        if (mines < 0 || mines > unknownCells)
            return false;
        clues_.push_back({cell, mines, unknownCells, {}});
    }
    gatherCells(knowledge);
    formGroups();
    orderGroups();
    return true;
}

void Frontier::gatherCells(const Knowledge& knowledge) {
    for (const EdgeCell& old : cells_)
        placeOfCell_[old.cell] = -1;
    placeOfCell_.resize(knowledge.area(), -1);
    cells_.clear();
    for (int clue = 0; clue < std::ssize(clues_); ++clue) {
        for (const int cell : knowledge.around(clues_[clue].cell)) {
            if (!knowledge.isUnknown(cell))
                continue;
            if (!contains(cell)) {
                placeOfCell_[cell] = static_cast<int>(cells_.size());
                cells_.push_back({cell, {}});
            }
            cells_[placeOfCell_[cell]].clues.add(clue);
        }
    }
    interiorCount_ = knowledge.unknownCount() - static_cast<int>(cells_.size());
}

void Frontier::formGroups() {
    groups_.clear();
    for (const EdgeCell& edge : cells_) {
        const Few& siblings = clues_[edge.clues.items.front()].groups;
        const auto* const same =
            std::ranges::find_if(siblings, [&](int group) { return groups_[group].clues == edge.clues; });
        if (same != siblings.end()) {
            groups_[*same].cells.add(edge.cell);
            continue;
        }
        for (const int clue : edge.clues)
            clues_[clue].groups.add(static_cast<int>(groups_.size()));
        groups_.push_back({{{edge.cell}, 1}, edge.clues});
    }
}

/// Always finishes the begun clue that has least left to do.
void Frontier::orderGroups() {
    order_.clear();
    isPlaced_.assign(groups_.size(), 0);
    groupsLeft_.clear();
    for (const Clue& clue : clues_)
        groupsLeft_.push_back(clue.groups.count);
    for (int first = 0; first < std::ssize(groups_); ++first) {
        place(first);
        while (!begunClues_.empty()) {
            const int clue = std::ranges::min(begunClues_, {}, [&](int each) { return groupsLeft_[each]; });
            for (const int group : clues_[clue].groups)
                place(group);
        }
    }
}

void Frontier::place(int group) {
    if (isPlaced_[group] != 0)
        return;
    isPlaced_[group] = 1;
    order_.push_back(group);
    for (const int clue : groups_[group].clues) {
        if (groupsLeft_[clue] == clues_[clue].groups.count)
            begunClues_.push_back(clue);
        if (--groupsLeft_[clue] == 0)
            std::erase(begunClues_, clue);
    }
}

} // namespace parlor::mines
