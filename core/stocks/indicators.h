#pragma once

#include "core/stocks/series.h"

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// Each indicator starts where TA-Lib starts it, so that their values agree from the first bar.
namespace parlor::stocks {

/// A value for each bar: NaN until enough bars have passed to define it.
using Values = std::vector<double>;

inline constexpr int shortestPeriod = 2;
inline constexpr int longestPeriod = 1000;

/// A moving average of the close.
struct Average {
    enum class Kind { Simple, Exponential };

    Kind kind = Kind::Simple;
    int period = 22;

    friend bool operator==(const Average&, const Average&) = default;
};

/// "sma22", "ema20"
std::string nameOf(Average average);
std::optional<Average> parseAverage(std::string_view name);

Values movingAverage(std::span<const Bar> bars, Average average);

/// What to do on a bar whose high rose exactly as far as its low fell.
enum class Ties {
    /// Neither move counts, as Wilder defined it.
    Exact,
    /// As TA-Lib: the move that binary rounding happens to make larger counts.
    Rounded
};
inline constexpr std::array<std::string_view, 2> tiesNames{"exact", "talib"};

/// Wilder's measures of range and direction.
struct Trend {
    Values trueRange;
    Values atr;
    Values plusDi;
    Values minusDi;
    Values adx;
};

Trend measureTrend(std::span<const Bar> bars, int period, Ties ties = Ties::Exact);

} // namespace parlor::stocks
