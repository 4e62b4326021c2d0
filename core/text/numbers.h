#pragma once

#include "core/base/message.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// Qt calls setlocale, so strtod and printf would follow the user's decimal comma. These never do.
namespace parlor {

/// The whole of `text`, spaces around it aside, as a whole number.
std::optional<std::int64_t> parseInteger(std::string_view text);
std::optional<std::uint64_t> parseUnsigned(std::string_view text);
/// The whole of `text` as a finite number with a decimal point.
std::optional<double> parseNumber(std::string_view text);

// For files and scripts.

std::string formatFixed(double number, int decimals);
/// As printf's %g.
std::string formatSignificant(double number, int digits);
// For people, whose front end may write other signs.

/// 1,234,567
Message formatGrouped(std::int64_t number);
/// 3.14
Message formatDecimal(double number, int decimals);
/// "900 bytes", "64 KiB", "1.5 MiB"
Message formatBytes(std::uint64_t bytes);

} // namespace parlor
