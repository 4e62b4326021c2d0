#include "core/stocks/scan.h"

#include "core/stocks/dates.h"
#include "core/stocks/prices.h"
#include "core/text/numbers.h"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

namespace parlor::stocks {
namespace {

enum class Fault { NoDirection, NoTouch, AlreadyAcross, WeakTrend, AdxFiltered, PriceFiltered, SideFiltered };
constexpr int faultCount = 7;

Side sideAt(const Analysis& analysis, std::size_t bar) {
    return analysis.trend.plusDi[bar] > analysis.trend.minusDi[bar] ? Side::Long : Side::Short;
}

/// The latest bar of the window on which ADX was strong and rising, with the same side leading. The
/// pull-back itself seldom is one.
std::optional<std::size_t> strongBar(const Analysis& analysis, const Criteria& criteria, std::size_t bar) {
    const Values& adx = analysis.trend.adx;
    for (std::size_t at = bar; at + strengthWindow > bar; --at) {
        if (adx[at] > criteria.strongAdx && adx[at] > adx[at - 1] &&
            sideAt(analysis, at) == sideAt(analysis, bar))
            return at;
    }
    return std::nullopt;
}

bool hasFault(const Analysis& analysis, const Criteria& criteria, std::size_t bar, Fault fault) {
    if (fault < Fault::AdxFiltered && criteria.rule != Rule::Madx)
        return false;
    const std::vector<Bar>& bars = analysis.series.bars;
    const Values& average = analysis.average;
    const bool isLong = sideAt(analysis, bar) == Side::Long;
    // Rounding can carry a perfect trend a hair past 100.
    const double adx = std::min<double>(analysis.trend.adx[bar], highestAdx);
    switch (fault) {
    case Fault::NoDirection: return analysis.trend.plusDi[bar] == analysis.trend.minusDi[bar];
    case Fault::NoTouch: return isLong ? bars[bar].low > average[bar] : bars[bar].high < average[bar];
    case Fault::AlreadyAcross:
        return isLong ? bars[bar - 1].close <= average[bar - 1] : bars[bar - 1].close >= average[bar - 1];
    case Fault::WeakTrend: return !strongBar(analysis, criteria, bar);
    case Fault::AdxFiltered: return adx < criteria.minAdx || adx > criteria.maxAdx;
    case Fault::PriceFiltered:
        return (criteria.price == PriceFilter::Above && bars[bar].close <= average[bar]) ||
               (criteria.price == PriceFilter::Below && bars[bar].close >= average[bar]);
    case Fault::SideFiltered: break;
    }
    return criteria.side && criteria.side != sideAt(analysis, bar);
}

Message describeFault(const Analysis& analysis, const Criteria& criteria, std::size_t bar, Fault fault) {
    switch (fault) {
    case Fault::NoDirection: return Message("+DI and −DI are equal, so there is no trend.");
    case Fault::NoTouch: return Message("The price did not come back to its average.");
    case Fault::AlreadyAcross:
        return Message("The bar before had already closed across the average, against the trend.");
    case Fault::WeakTrend:
        return Message(
            "ADX was not above %1 and rising, with the same side's DI on top, in the last %2 bars.",
            criteria.strongAdx, strengthWindow);
    case Fault::AdxFiltered:
        return Message("Filtered out: ADX is %1, not from %2 to %3.",
                       formatDecimal(analysis.trend.adx[bar], 1), criteria.minAdx, criteria.maxAdx);
    case Fault::PriceFiltered: return Message("Filtered out: the close is on the other side of its average.");
    case Fault::SideFiltered: break;
    }
    return Message("Filtered out: the other side's DI is on top.");
}

Sequel followSetup(const std::vector<Bar>& bars, const Setup& setup) {
    // Mirrored prices let a short be followed as a long.
    const double sign = setup.side == Side::Long ? 1 : -1;
    const double trigger = sign * setup.trigger;
    const double stop = sign * setup.stop;
    std::optional<std::size_t> entered;
    double entry = 0;
    Sequel sequel{.lastBar = setup.bar};
    for (std::size_t at = setup.bar + 1; at < bars.size(); ++at) {
        const Bar& bar = bars[at];
        const bool passesStop = std::min(sign * bar.high, sign * bar.low) < stop;
        if (!entered && std::max(sign * bar.high, sign * bar.low) > trigger && sign * bar.open >= stop) {
            entered = at;
            entry = std::max(trigger, sign * bar.open);
        }
        sequel.lastBar = at;
        if (!entered && (passesStop || at == setup.bar + Sequel::barsToTrigger))
            return {Sequel::Kind::NotTriggered, at};
        if (!entered)
            continue;
        const double exit = passesStop ? std::min(stop, sign * bar.open) : sign * bar.close;
        sequel.gain = trigger > stop ? (exit - entry) / (trigger - stop) : 0;
        sequel.kind = passesStop                          ? Sequel::Kind::Stopped
                      : at == *entered + Sequel::barsHeld ? Sequel::Kind::Closed
                                                          : Sequel::Kind::Open;
        if (sequel.kind != Sequel::Kind::Open)
            break;
    }
    return sequel;
}

Message describeSequel(const PriceSeries& series, const Sequel& sequel) {
    const std::string date = formatMoment(series.bars[sequel.lastBar].moment, series.isIntraday);
    const std::string gain = fmt::format("{:+.1f}", sequel.gain);
    switch (sequel.kind) {
    case Sequel::Kind::Waiting: return Message("The trigger has not been passed yet.");
    case Sequel::Kind::NotTriggered: return Message("It was not triggered, and lapsed on %1.", date);
    case Sequel::Kind::Open: return Message("It was triggered, and stands at %1 times the risk.", gain);
    case Sequel::Kind::Stopped:
        return Message("It was triggered, and stopped on %1 at %2 times the risk.", date, gain);
    case Sequel::Kind::Closed: break;
    }
    return Message("It was triggered, and %1 bars on stood at %2 times the risk.", Sequel::barsHeld, gain);
}

Message explainMatch(const Analysis& analysis, const Criteria& criteria, std::size_t bar) {
    constexpr int averageDigits = 6;
    const Bar& prices = analysis.series.bars[bar];
    const Message average = Message::numeral(formatSignificant(analysis.average[bar], averageDigits));
    const auto price = [](double amount) { return Message::numeral(formatPrice(amount)); };
    if (criteria.rule == Rule::FiltersOnly)
        return Message("It passes the filters: ADX is %1, the close %2 and the average %3.",
                       formatDecimal(analysis.trend.adx[bar], 1), price(prices.close), average);
    const std::size_t strong = *strongBar(analysis, criteria, bar);
    const Message strength("ADX was %1 and rising on %2.", formatDecimal(analysis.trend.adx[strong], 1),
                           formatMoment(analysis.series.bars[strong].moment, analysis.series.isIntraday));
    const Message touch = sideAt(analysis, bar) == Side::Long
                              ? Message("+DI leads, and the low of %1 came down to the average, %2.",
                                        price(prices.low), average)
                              : Message("−DI leads, and the high of %1 came up to the average, %2.",
                                        price(prices.high), average);
    return Message::sentences({strength, touch});
}

} // namespace

Analysis::Analysis(PriceSeries prices, const Criteria& criteria)
    : series(std::move(prices)), average(movingAverage(series.bars, criteria.average)),
      trend(measureTrend(series.bars, criteria.adxPeriod, criteria.ties)) {}

std::size_t barsNeeded(const Criteria& criteria) {
    const auto forAdx = 2 * static_cast<std::size_t>(criteria.adxPeriod);
    const auto forAverage = static_cast<std::size_t>(criteria.average.period);
    if (criteria.rule == Rule::FiltersOnly)
        return std::max(forAdx, forAverage);
    // The rule looks at a window of ADX values, and at the bar before it.
    return std::max(forAdx + strengthWindow, forAverage) + 1;
}

std::optional<Setup> setupAt(const Analysis& analysis, const Criteria& criteria, std::size_t bar) {
    if (bar + 1 < barsNeeded(criteria))
        return std::nullopt;
    for (int fault = 0; fault < faultCount; ++fault) {
        if (hasFault(analysis, criteria, bar, static_cast<Fault>(fault)))
            return std::nullopt;
    }
    const PriceSeries& series = analysis.series;
    const Bar& prices = series.bars[bar];
    const Side side = sideAt(analysis, bar);
    Setup setup{series.symbol,
                bar,
                prices.moment,
                series.isIntraday,
                side,
                side == Side::Long ? prices.high : prices.low,
                side == Side::Long ? prices.low : prices.high,
                analysis.trend.adx[bar]};
    setup.sequel = followSetup(series.bars, setup);
    return setup;
}

std::vector<Setup> findSetups(const Analysis& analysis, const Criteria& criteria) {
    const std::size_t count = analysis.series.bars.size();
    std::vector<Setup> setups;
    for (std::size_t bar = criteria.allDates ? 0 : count - std::min<std::size_t>(count, criteria.lastBars);
         bar < count; ++bar) {
        if (std::optional<Setup> setup = setupAt(analysis, criteria, bar))
            setups.push_back(std::move(*setup));
    }
    return setups;
}

Message explainBar(const Analysis& analysis, const Criteria& criteria, std::size_t bar) {
    if (bar + 1 < barsNeeded(criteria))
        return Message::plural(bar + 1, "No set-up: it takes %1 bars to tell, and there is %2.",
                               "No set-up: it takes %1 bars to tell, and there are %2.", barsNeeded(criteria),
                               bar + 1);
    if (const std::optional<Setup> setup = setupAt(analysis, criteria, bar))
        return Message::sentences(
            {explainMatch(analysis, criteria, bar), describeSequel(analysis.series, setup->sequel)});
    std::vector reasons{Message("No set-up.")};
    for (int fault = 0; fault < faultCount; ++fault) {
        if (hasFault(analysis, criteria, bar, static_cast<Fault>(fault)))
            reasons.push_back(describeFault(analysis, criteria, bar, static_cast<Fault>(fault)));
    }
    return Message::sentences(reasons);
}

} // namespace parlor::stocks
