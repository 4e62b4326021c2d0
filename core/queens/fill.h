#pragma once

#include "core/common/progress.h"
#include "core/queens/lines.h"

#include <cstdint>
#include <span>

// The inner loop of counting: in how many ways can the open columns of a board be filled?
namespace parlor::queens {

struct OpenColumn {
    /// The rows that the queens placed beforehand leave safe.
    RowMask safe = 0;
    /// How far it lies from the open column before it.
    int gap = 0;
};

/// Portable: a recursion on three masks.
std::uint64_t countFillings(std::span<const OpenColumn> columns, const Progress& progress);

/// The same answer, eight boards at a time where the processor has AVX2.
std::uint64_t countFillingsInVectors(std::span<const OpenColumn> columns, const Progress& progress);

} // namespace parlor::queens
