#include "core/text/numbers.h"

#include "core/text/text.h"

#include <array>
#include <charconv>
#include <cmath>
#include <fast_float/fast_float.h>
#include <fmt/format.h>

namespace parlor {
namespace {

std::string_view withoutPlusSign(std::string_view text) {
    text = trim(text);
    return text.starts_with('+') && !text.starts_with("+-") ? text.substr(1) : text;
}

template <typename Integer>
std::optional<Integer> parseWhole(std::string_view text) {
    text = withoutPlusSign(text);
    const char* end = text.data() + text.size();
    Integer value = 0;
    const auto [stop, error] = std::from_chars(end - text.size(), end, value);
    return error == std::errc() && stop == end ? std::optional(value) : std::nullopt;
}

} // namespace

std::optional<std::int64_t> parseInteger(std::string_view text) {
    return parseWhole<std::int64_t>(text);
}

std::optional<std::uint64_t> parseUnsigned(std::string_view text) {
    return parseWhole<std::uint64_t>(text);
}

std::optional<double> parseNumber(std::string_view text) {
    text = withoutPlusSign(text);
    const char* end = text.data() + text.size();
    double value = 0;
    // libc++ has no from_chars for doubles.
    const auto [stop, error] = fast_float::from_chars(end - text.size(), end, value);
    return error == std::errc() && stop == end && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::string formatFixed(double number, int decimals) {
    return fmt::format("{:.{}f}", number, decimals);
}

std::string formatSignificant(double number, int digits) {
    return fmt::format("{:.{}g}", number, digits);
}

Message formatGrouped(std::int64_t number) {
    std::string text = std::to_string(number);
    const int firstDigit = number < 0 ? 1 : 0;
    for (int at = static_cast<int>(text.size()) - 3; at > firstDigit; at -= 3)
        text.insert(at, 1, ',');
    return Message::numeral(text);
}

Message formatDecimal(double number, int decimals) {
    return Message::numeral(formatFixed(number, decimals));
}

Message formatBytes(std::uint64_t bytes) {
    static constexpr std::array units{"KiB", "MiB", "GiB", "TiB"};
    if (bytes < 1024)
        return Message::plural(bytes, "%1 byte", "%1 bytes", bytes);
    double amount = static_cast<double>(bytes) / 1024;
    std::size_t unit = 0;
    for (; amount >= 1024 && unit + 1 < units.size(); ++unit)
        amount /= 1024;
    return Message::inContext("a size, and its unit", "%1 %2",
                              Message::numeral(fmt::format("{:g}", std::round(amount * 10) / 10)),
                              units[unit]);
}

} // namespace parlor
