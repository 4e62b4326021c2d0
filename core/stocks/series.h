#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace parlor::stocks {

/// Seconds since the start of 1970, on the file's own clock: time zones are left as written.
using Moment = std::int64_t;
inline constexpr Moment secondsPerDay = 86400;

struct Bar {
    Moment moment = 0;
    double open = 0;
    double high = 0;
    double low = 0;
    double close = 0;

    friend bool operator==(const Bar&, const Bar&) = default;
};

/// One symbol's prices, oldest first, no two at the same moment.
struct PriceSeries {
    std::string symbol;
    std::vector<Bar> bars;
    /// Whether a day holds several bars. Otherwise every moment is a midnight.
    bool isIntraday = false;
};

} // namespace parlor::stocks
