#pragma once

#include "tests/fuzz/targets.h"

namespace parlor::fuzz {

/// The reading that is done outside the core: by the real pages, and around Qt's picture decoders.
/// They need a QApplication that outlives them.
std::vector<Target> windowTargets();

} // namespace parlor::fuzz
