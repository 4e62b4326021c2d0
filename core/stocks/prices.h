#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace parlor::stocks {

enum class DecimalMark { Point, Comma };
inline constexpr std::array<std::string_view, 2> decimalMarkNames{"point", "comma"};

/// Reads a price, with or without a currency and marks between the thousands: "$1,234.50", "1.234,50 €".
std::optional<double> parsePrice(std::string_view text, DecimalMark mark);

/// Whether the text is a vendor's way of saying that there is no price: nothing, "null", "N/A", "-".
bool meansNoPrice(std::string_view text);

/// The shortest text that reads back as the same price.
std::string formatPrice(double price);

/// Works out from a file's numbers which mark is the decimal one.
class DecimalSurvey {
public:
    void add(std::string_view number);
    /// Whether more numbers could hardly change the answer.
    [[nodiscard]] bool isCertain() const;
    /// Nothing unless some number has shown it.
    [[nodiscard]] std::optional<DecimalMark> mark() const;
    /// The first number, such as 1,234, that reads differently with each mark; empty if there was none.
    [[nodiscard]] const std::string& doubtfulNumber() const { return doubtfulNumber_; }

private:
    int leadOfPoints_ = 0;
    std::string doubtfulNumber_;
};

} // namespace parlor::stocks
