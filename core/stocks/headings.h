#pragma once

#include <string>
#include <string_view>

namespace parlor::stocks {

/// What a column holds. The four prices come first, in the order of a Bar.
enum class Role { Open, High, Low, Close, Date, Time, Symbol, Other };
inline constexpr int priceCount = 4;

constexpr bool isPrice(Role role) {
    return static_cast<int>(role) < priceCount;
}

struct Heading {
    Role role = Role::Other;
    /// Of two columns with one role, the lower rank is used: "Close" before "Last" or "Adj Close".
    int rank = 0;
    /// The AAPL of "AAPL.Open" or "Close_AAPL".
    std::string symbol{};
};

/// Knows the vendors' names for columns in many languages, whatever their case and punctuation.
Heading readHeading(std::string_view text);

} // namespace parlor::stocks
