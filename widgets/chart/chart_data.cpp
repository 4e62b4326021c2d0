#include "widgets/chart/chart_data.h"

#include "core/text/csv.h"
#include "core/text/numbers.h"
#include "widgets/kit/wording.h"

#include <QCoreApplication>
#include <QStringList>
#include <algorithm>
#include <cmath>

namespace parlor {
namespace {

struct ChartColumn {
    QString name;
    double value = 0;
};

std::vector<ChartColumn> columnsAt(const ChartData& data, int place) {
    const auto at = static_cast<std::size_t>(place);
    std::vector<ChartColumn> columns;
    for (const Series& series : data.series) {
        if (series.name.isEmpty())
            continue;
        if (series.kind != Series::Kind::Candles) {
            columns.push_back({series.name, at < series.values.size() ? series.values[at] : NAN});
            continue;
        }
        const Candle candle = at < series.candles.size() ? series.candles[at] : Candle{NAN, NAN, NAN, NAN};
        columns.push_back({QCoreApplication::translate("Chart", "Open", "a price of a bar"), candle.open});
        columns.push_back({QCoreApplication::translate("Chart", "High", "a price of a bar"), candle.high});
        columns.push_back({QCoreApplication::translate("Chart", "Low", "a price of a bar"), candle.low});
        columns.push_back({QCoreApplication::translate("Chart", "Close", "a price of a bar"), candle.close});
    }
    return columns;
}

} // namespace

int ChartData::placeCount() const {
    std::size_t count = 0;
    for (const Series& each : series)
        count = std::max({count, each.values.size(), each.candles.size()});
    return static_cast<int>(count);
}

std::string ChartData::toCsv() const {
    std::vector<std::string> fields{xTitle.toStdString()};
    for (const ChartColumn& column : columnsAt(*this, 0))
        fields.push_back(column.name.toStdString());
    std::string csv = csvLine(fields);
    for (int place = 0; place < placeCount(); ++place) {
        fields = {xLabel(place).toStdString()};
        for (const ChartColumn& column : columnsAt(*this, place))
            fields.push_back(std::isnan(column.value) ? "" : formatSignificant(column.value, 12));
        csv += csvLine(fields);
    }
    return csv;
}

QStringList ChartData::readOut(int place) const {
    QStringList lines{(xTitle + ' ' + xLabel(place)).trimmed()};
    for (const ChartColumn& column : columnsAt(*this, place)) {
        const double size = std::abs(column.value);
        const int digits = size >= 1e5 ? 10 : size >= 100 ? 7 : 5;
        if (!std::isnan(size))
            lines.append(column.name + ": " + localNumeral(QString::number(column.value, 'g', digits)) +
                         ySuffix);
    }
    if (note)
        lines.append(note(place));
    return lines;
}

} // namespace parlor
