#pragma once

#include "core/mines/minefield.h"

#include <string>
#include <string_view>

// MBF: a byte each for the width and the height, the number of mines in two bytes with the high one first,
// then a byte each for every mine's x and y.
namespace parlor::mines {

/// Whether `bytes`, which may be only the start of a long file, are as long as their header says.
bool looksLikeMbf(std::string_view bytes, bool mayGoOn = false);
/// Throws InputError.
Minefield readMbf(std::string_view bytes);
std::string writeMbf(const Minefield& field);

} // namespace parlor::mines
