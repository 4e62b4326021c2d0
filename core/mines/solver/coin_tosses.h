#pragma once

#include "core/mines/solver/layout_counter.h"

#include <optional>

namespace parlor::mines {

/// Some layouts come in pairs that no number will ever tell apart, so one of the two is lost whatever the
/// player does. Dying in such a layout costs less than it seems.
struct CoinTosses {
    /// For each cell, the part of its risk that would be run in any case.
    std::vector<double> sunkRisk;
    /// A cell all of whose risk is of that kind: opening it costs nothing, and may tell something.
    std::optional<int> freeGuess;
};

/// Looks at pairs of cells and at squares of four. `knowledge` is changed only for the time of the call.
CoinTosses findCoinTosses(Knowledge& knowledge, const std::vector<double>& chances, BigCount layouts,
                          LayoutCounter& counter);

} // namespace parlor::mines
