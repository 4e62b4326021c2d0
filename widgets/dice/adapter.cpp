#include "widgets/dice/adapter.h"

#include "core/dice/odds.h"
#include "widgets/kit/wording.h"

#include <algorithm>

namespace parlor::dice {
Adapter::Adapter(Match& match, Job& rolling, Job& calculating, QObject* parent)
    : QObject(parent), match_(match), rolling_(rolling), calculating_(calculating) {
    connect(&rolling_, &Job::runningChanged, this, [this] {
        partial_.clear();
        emit figuresChanged();
    });
}

std::vector<std::string> Adapter::shownExpressions() const {
    std::vector<std::string> shown{sheet().expression};
    std::ranges::remove_copy(sheet().compared, std::back_inserter(shown), sheet().expression);
    return shown;
}

Tally Adapter::tally() const {
    Tally tally = sheet().history.current().of(sheet().expression);
    addTo(tally, partial_);
    return tally;
}

const Adapter::Odds* Adapter::oddsOf(const std::string& expression) const {
    const auto found = odds_.find(expression);
    return found == odds_.end() ? nullptr : &found->second;
}

OddsView::Figures Adapter::figures(OddsView::Use use) const {
    // Ends this unlikely would be a long flat line.
    constexpr double invisibleTail = 1e-4;
    std::vector<const Distribution*> distributions;
    for (const std::string& expression : shownExpressions()) {
        const Odds* odds = oddsOf(expression);
        distributions.push_back(odds != nullptr && odds->distribution ? &*odds->distribution : nullptr);
    }
    const Odds* odds = oddsOf(sheet().expression);
    return {use == OddsView::Use::Chart ? tabulate(tally(), distributions, OddsView::mostBars, invisibleTail)
                                        : tabulate(tally(), distributions, mostTallied, 0),
            shownExpressions(), true, odds != nullptr ? odds->problem : Message()};
}

void Adapter::rollMany(std::int64_t count, bool paced) {

    rolling_.start(
        toQString(Message::plural(count, "Rolling once", "Rolling %1 times", formatGrouped(count))),
        [this, expression = sheet().expression, count, paced](const JobContext& context) {
            return rollInFrames(expression, count, paced, context, [&](const Tally& tally) {
                context.post([this, tally] {
                    partial_ = tally;
                    emit figuresChanged();
                });
            });
        },
        [this](const Batch& batch) {
            partial_.clear();
            match_.record(batch);
        });
}

void Adapter::follow() {
    emit sheetChanged();
    std::vector<std::string> wanted = shownExpressions();
    std::erase_if(odds_,
                  [&](const auto& entry) { return std::ranges::find(wanted, entry.first) == wanted.end(); });
    std::erase_if(wanted, [&](const std::string& expression) { return odds_.contains(expression); });
    if (wanted.empty()) {
        calculating_.cancel();
        return;
    }
    calculating_.start(
        tr("Working out the odds"),
        [wanted](const JobContext& context) {
            std::map<std::string, Odds> found;
            for (const std::string& expression : wanted) {
                try {
                    found[expression].distribution = exactOdds(Expression(expression), context);
                } catch (const InputError& error) {
                    found[expression].problem = error.message();
                }
            }
            return found;
        },
        [this](std::map<std::string, Odds> found) {
            odds_.merge(found);
            emit figuresChanged();
        });
}

} // namespace parlor::dice
