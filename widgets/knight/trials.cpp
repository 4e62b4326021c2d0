#include "widgets/knight/trials.h"

#include "core/base/parallel.h"
#include "core/knight/rules.h"
#include "widgets/kit/wording.h"
#include "widgets/knight/watching.h"

#include <QBoxLayout>

#include <algorithm>
#include <cmath>

namespace parlor::knight {
namespace {

constexpr int ruleCount = static_cast<int>(ruleNames.size());
constexpr int usualTours = 50'000;
constexpr int mostTours = 10'000'000;
constexpr int smallestTouredSquare = 5;
constexpr int usualSmallest = 6;
constexpr int usualLargest = 16;

/// Up to six sides, evenly spread over the range.
std::vector<int> sidesBetween(int first, int second) {
    constexpr int mostGaps = 5;
    const int range = std::abs(second - first);
    const int gaps = std::min(mostGaps, range);
    std::vector<int> sides{std::min(first, second)};
    for (int gap = 1; gap <= gaps; ++gap)
        sides.push_back(sides.front() + range * gap / gaps);
    return sides;
}

QString squareBoardName(int side) {
    return QString("%1×%1").arg(side);
}

std::string csvInEnglish(ChartData chart) {
    constexpr std::array<const char*, ruleCount> rules{"Warnsdorff", "Look-ahead", "Roth", "Random"};
    chart.xTitle = "Board";
    for (std::size_t rule = 0; rule < chart.series.size(); ++rule)
        chart.series[rule].name = rules[rule];
    return chart.toCsv();
}

} // namespace

Trials::Trials(Controls& column, Job& work)
    : Activity(column, work), chart_(new Chart), table_(new DataTable),
      tours_(addNumber("tours", tr("Tours"), 1, mostTours, usualTours)),
      smallest_(addNumber("smallest", tr("Smallest side"), smallestTouredSquare, longestSide, usualSmallest)),
      largest_(addNumber("largest", tr("Largest side"), smallestTouredSquare, longestSide, usualLargest)),
      depth_(addNumber("depth", tr("Look-ahead depth"), 1, deepestLook, 1)) {
    column.addButton(tr("Run trials"), [this] { run(); }, "common/icons/play");
    column.add(mutedLabel(
        tr("Each tour starts on a random square. On an odd board, nearly half of them have no tour.")));
    chart_->setAccessibleName(tr("Success rates"));
    table_->setAccessibleName(tr("Success rates as a table"));
    auto* both = new Controls;
    both->add(chart_);
    both->add(table_);
    static_cast<QBoxLayout*>(both->layout())->setStretchFactor(chart_, 3);
    static_cast<QBoxLayout*>(both->layout())->setStretchFactor(table_, 2);
    both->setFocusProxy(chart_);
    setBoard(both);
    connect(&work, &Job::abandoned, this, &Trials::showStatus);
}

std::vector<KeyHelp> Trials::keys() const {
    return {{"← →", tr("Read the chart")}};
}

void Trials::start() {
    job().cancel();
    sides_ = sidesBetween(smallest_->value(), largest_->value());
    rates_.clear();
    showRates();
    showStatus();
}

void Trials::run() {
    start();
    runNext();
}

void Trials::runNext() {
    if (rates_.size() < sides_.size() * ruleCount) {
        const int side = sides_[rates_.size() / ruleCount];
        const int rule = static_cast<int>(rates_.size() % ruleCount);
        const Trial trial{
            {side, side}, {static_cast<Rule>(rule), depth_->value()}, tours_->value(), freshSeed()};
        job().start(
            tr("%1 on %2", "a rule's name and a board's size").arg(ruleTitles()[rule], squareBoardName(side)),
            [trial](const JobContext& context) {
                return 100.0 * countCompleted(trial, hardwareThreads(), context) / trial.tours;
            },
            [this](double rate) {
                rates_.push_back(rate);
                showRates();
                runNext();
            });
    }
    showStatus();
}

void Trials::showRates() {
    constexpr std::array<Ink, ruleCount> inks{&Colors::blue, &Colors::amber, &Colors::green,
                                              &Colors::magenta};
    ChartData chart;
    chart.xTitle = tr("Board");
    chart.yTitle = tr("Tours completed");
    chart.xLabel = [sides = sides_](int place) { return squareBoardName(sides[place]); };
    chart.ySuffix = "%";
    chart.yHighest = 100;
    chart.emptyText = tr("Run the trials to see how often each rule completes a tour.");
    for (int rule = 0; rule < ruleCount && !rates_.empty(); ++rule)
        chart.series.push_back(
            {Series::Kind::Bars, ruleTitles()[rule], inks[rule], std::vector(sides_.size(), qQNaN())});
    for (std::size_t i = 0; i < rates_.size(); ++i)
        chart.series[i % ruleCount].values[i / ruleCount] = rates_[i];
    chart_->setData(std::move(chart));

    const auto cell = [sides = sides_, rates = rates_](int row, int column) -> TableCell {
        if (column == 0)
            return {squareBoardName(sides[row]), 1.0 * sides[row]};
        const int index = row * ruleCount + column - 1;
        return index < std::ssize(rates) ? TableCell(tr("%L1%").arg(rates[index], 0, 'f', 2), rates[index])
                                         : TableCell("", 0);
    };
    table_->setContent(QStringList{tr("Board")} + ruleTitles(), static_cast<int>(sides_.size()), cell);
}

void Trials::showStatus() {
    setStatus(job().running() ? tr("Running…") : tr("Trials"),
              toQString(Message::plural(tours_->value(), "%1 tour a rule and board",
                                        "%1 tours a rule and board", formatGrouped(tours_->value()))));
}

std::vector<ExportFormat> Trials::exportFormats() const {
    return {ExportFormat::quick(tr("Table"), "csv", [this] { return csvInEnglish(chart_->chartData()); }),
            ExportFormat::quick(tr("Chart"), "png", [this] { return chart_->toPng(); })};
}

} // namespace parlor::knight
