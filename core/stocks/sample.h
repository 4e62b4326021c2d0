#pragma once

#include "core/stocks/series.h"

#include <cstdint>
#include <string>
#include <vector>

namespace parlor::stocks {

/// Random weekday prices in whole cents, with trends that come and go. The last bar is at the end of 2024.
PriceSeries inventSeries(std::string symbol, int barCount, std::uint64_t seed);

/// A few invented symbols to try the scanner on. Some end on a set-up and some do not.
std::vector<PriceSeries> sampleSeries();

} // namespace parlor::stocks
