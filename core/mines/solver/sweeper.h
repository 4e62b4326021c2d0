#pragma once

#include "core/mines/solver/deduction.h"
#include "core/mines/solver/layout_counter.h"

namespace parlor::mines {

/// Plays by logic alone. It names safe cells, and is told what each one shows.
class Sweeper {
public:
    explicit Sweeper(Knowledge knowledge);

    [[nodiscard]] const Knowledge& knowledge() const { return knowledge_; }
    /// Whether every cell that is not open is known to be a mine.
    [[nodiscard]] bool isDone() const;

    /// Tells it the number on a cell; again, if that has changed.
    void see(int cell, int number);
    /// A covered cell that is certainly safe, if any is.
    std::optional<int> nextSafeCell();

private:
    bool deduce();
    void deduceByCounting();
    void learn(int cell, Knowledge::Status status);
    void revisit(int cell);

    Knowledge knowledge_;
    LayoutCounter counter_;
    Deduction found_;
    std::vector<int> safeCells_;
    /// Clues around which something has changed, to be tried alone and then in pairs.
    std::vector<int> toTryAlone_;
    std::vector<int> toTryInPairs_;
};

} // namespace parlor::mines
