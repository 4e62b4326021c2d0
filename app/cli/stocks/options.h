#pragma once

#include "app/cli/common/command.h"
#include "core/stocks/indicators.h"
#include "core/stocks/reader.h"

#include <string>
#include <string_view>
#include <vector>

// What the commands that read prices have in common.
namespace parlor::stocks {

/// Adds --period, --ties, --dates and --decimal.
std::vector<cli::Option> withSharedOptions(std::vector<cli::Option> options);

Answers answersFrom(const cli::Arguments& arguments);
/// Throws InputError if `name` is not like sma22.
Average averageFromOption(std::string_view name);

/// As readPrices, but the error for an ambiguous file names the option that settles it.
PriceFile readPricesOrSuggestOption(std::string_view bytes, const std::string& fallbackSymbol,
                                    const Answers& answers);

} // namespace parlor::stocks
