#pragma once

#include "core/dice/pool.h"
#include "core/dice/scanner.h"

namespace parlor::dice {

/// Reads the sides and modifiers of `count` dice, from just after their "d". Throws InputError for
/// modifiers that could never end, never act, or not apply in the order written.
Pool readPool(Scanner& scanner, int count);

} // namespace parlor::dice
