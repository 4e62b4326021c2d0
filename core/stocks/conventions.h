#pragma once

#include "core/stocks/layout.h"
#include "core/stocks/reader.h"

// What no single field shows is decided once for the whole file. Both throw Ambiguity rather than guess.
namespace parlor::stocks {

DateOrder chooseDateOrder(const Layout& layout, const Answers& answers);
DecimalMark chooseDecimalMark(const Layout& layout, const Answers& answers);

} // namespace parlor::stocks
