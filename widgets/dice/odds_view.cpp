#include "widgets/dice/odds_view.h"

#include "widgets/kit/wording.h"

#include <QScrollBar>

#include <algorithm>

namespace parlor::dice {
namespace {

std::vector<double> asPercent(std::vector<double> shares) {
    for (double& share : shares)
        share *= 100;
    return shares;
}

TableCell percentCell(const std::vector<double>& shares, int row) {
    if (shares.empty())
        return {"–", 0};
    constexpr double smallestPlain = 0.001;
    const double percent = 100 * shares[row];
    return {localNumeral(percent > 0 && percent < smallestPlain ? QString::number(percent, 'e', 1)
                                                                : QString::number(percent, 'f', 3)) +
                '%',
            percent};
}

} // namespace

OddsView::OddsView(std::function<Figures(Use)> source)
    : source_(std::move(source)),
      modes_(addSegments({tr("Exactly"), tr("At least"), tr("At most"), tr("Table")},
                         [this](int) { refresh(); })),
      chart_(add(new Chart)), table_(add(new DataTable)) {
    chart_->setAccessibleName(tr("Chart of totals"));
    chart_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    table_->setAccessibleName(tr("Table of totals"));
    table_->hide();
}

void OddsView::refresh() {
    chart_->setVisible(mode() != tableMode);
    table_->setVisible(mode() == tableMode);
    if (mode() == tableMode)
        fillTable();
    else
        fillChart();
}

void OddsView::fillChart() {
    constexpr std::array<Ink, mostLines / 2> inks{&Colors::amber, &Colors::magenta, &Colors::green,
                                                  &Colors::red,   &Colors::cyan,    &Colors::text};
    constexpr std::size_t mostDots = 40;
    const Figures figures = source_(Use::Chart);
    const FrequencyTable& table = figures.table;
    const int question = mode() == tableMode ? static_cast<int>(Question::Exactly) : mode();
    ChartData chart;
    chart.xTitle = tr("Total");
    chart.yTitle = tr("Share of rolls");
    chart.ySuffix = "%";
    chart.yLowest = 0;
    chart.emptyText = toQString(figures.problem);
    chart.xLabel = [rows = table.rows](int place) { return toQString(describe(rows[place])); };
    if (!table.rolled[question].empty())
        chart.series.push_back({Series::Kind::Bars, tr("Rolled", "the share of rolls that gave a total"),
                                &Colors::blue, asPercent(table.rolled[question])});
    for (std::size_t column = 0; column < figures.names.size(); ++column) {
        const QString name = figures.countsRolls && figures.names.size() == 1
                                 ? tr("Exact odds")
                                 : QString::fromStdString(figures.names[column]);
        const Ink ink = inks[column % inks.size()];
        const std::vector<double> percents = asPercent(table.exact[column][question]);
        const Series::Kind kind =
            (column + column / inks.size()) % 2 == 0 ? Series::Kind::Line : Series::Kind::DashedLine;
        if (percents.empty())
            continue;
        chart.series.push_back({kind, name, ink, percents});
        if ((column == 0 || !figures.countsRolls) && percents.size() <= mostDots)
            chart.series.push_back({Series::Kind::Dots, {}, ink, percents});
    }
    chart_->setData(std::move(chart));
}

void OddsView::fillTable() {
    constexpr int questions = 3;
    Figures figures = source_(Use::Table);
    QStringList headers{tr("Total")};
    if (figures.countsRolls)
        headers +=
            {tr("Rolls", "how many gave a total"), tr("Rolled", "the share of rolls that gave a total")};
    const auto firstExact = static_cast<int>(headers.size());
    for (const std::string& each : figures.names) {
        const QString name = QString::fromStdString(each);
        headers += figures.names.size() == 1
                       ? QStringList{tr("Exactly"), tr("At least"), tr("At most")}
                       : QStringList{tr("%1\nexactly").arg(name), tr("%1\nat least").arg(name),
                                     tr("%1\nat most").arg(name)};
    }
    const auto rowCount = static_cast<int>(figures.table.rows.size());
    const int scrolled = table_->verticalScrollBar()->value();
    table_->setContent(
        headers, rowCount, [firstExact, table = std::move(figures.table)](int row, int column) -> TableCell {
            if (column == 0)
                return {toQString(describe(table.rows[row])), static_cast<double>(table.rows[row].lowest)};
            if (column >= firstExact)
                return percentCell(
                    table.exact[(column - firstExact) / questions][(column - firstExact) % questions], row);
            if (column == 1)
                return {QString("%L1").arg(table.rolls[row]), static_cast<double>(table.rolls[row])};
            return percentCell(table.rolled.front(), row);
        });
    table_->verticalScrollBar()->setValue(scrolled);
}

std::vector<ExportFormat> OddsView::exportFormats() {
    const auto asCsv = [this] {
        const Figures figures = source_(Use::Table);
        return toCsv(figures.table, figures.names);
    };
    const auto asPng = [this] {
        fillChart();
        if (chart_->isHidden())
            chart_->resize(table_->size());
        return chart_->toPng();
    };
    return {ExportFormat::quick(tr("Totals and odds"), "csv", asCsv),
            ExportFormat::quick(tr("Chart"), "png", asPng)};
}

} // namespace parlor::dice
