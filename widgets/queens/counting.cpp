#include "widgets/queens/counting.h"

#include "core/base/parallel.h"
#include "core/text/csv.h"
#include "core/text/numbers.h"
#include "widgets/kit/wording.h"

namespace parlor::queens {
namespace {

constexpr int largestInstantCount = 14;
constexpr int usualCount = 17;

} // namespace

Counting::Counting(Controls& column, Job& work)
    : Activity(column, work), table_(new DataTable),
      side_(addNumber("side", tr("Up to"), 1, largestCounted, usualCount)) {
    table_->setAccessibleName(tr("Counts"));
    setBoard(table_);
    column.addButton(tr("Count solutions"), [this] { countUpTo(side_->value()); }, "common/icons/play");
    column.add(mutedLabel(tr("Each size takes about eight times as long as the one before.")));
    connect(&ticker_, &QTimer::timeout, this, &Counting::showStatus);
    connect(&work, &Job::abandoned, this, &Counting::showStatus);
}

std::vector<KeyHelp> Counting::keys() const {
    return {{tr("Arrows"), tr("Read the table")}};
}

void Counting::start() {
    countUpTo(std::min(side_->value(), largestInstantCount));
}

void Counting::countUpTo(int largest) {
    largest_ = largest;
    // Asking again for a size that is already there times it afresh.
    rows_.resize(std::min<std::size_t>(rows_.size(), largest - 1));
    showTable();
    countNext();
}

void Counting::countNext() {
    const int side = static_cast<int>(rows_.size()) + 1;
    if (side <= largest_) {
        stopwatch_.start();
        ticker_.start(std::chrono::seconds(1));
        job().start(
            toQString(Message::plural(side, "Counting %1 queen", "Counting %1 queens", side)),
            [side](const JobContext& context) {
                const auto began = std::chrono::steady_clock::now();
                const Counts counts = countSolutions(side, hardwareThreads(), Kernel::Fastest, context);
                return Row{counts,
                           std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count()};
            },
            [this](const Row& row) {
                rows_.push_back(row);
                showTable();
                countNext();
            });
    }
    showStatus();
}

void Counting::showTable() {
    const auto cell = [rows = rows_](int index, int column) -> TableCell {
        const Row& row = rows[index];
        const std::array<std::uint64_t, 3> numbers{index + 1U, row.counts.all, row.counts.distinct};
        if (column == std::ssize(numbers))
            return {QLocale().toString(row.seconds, 'f', 3), row.seconds};
        return {QLocale().toString(static_cast<qulonglong>(numbers[column])),
                static_cast<double>(numbers[column])};
    };
    table_->setContent({tr("Queens"), tr("All solutions"),
                        tr("Distinct", "solutions that are not turned or mirrored copies"), tr("Seconds")},
                       static_cast<int>(rows_.size()), cell);
    table_->scrollToBottom();
}

void Counting::showStatus() {
    if (job().running()) {
        setStatus(tr("Counting…"),
                  toQString(Message::plural(
                      rows_.size() + 1, "%1 queen, %2 so far", "%1 queens, %2 so far", rows_.size() + 1,
                      formatClock(std::chrono::milliseconds(stopwatch_.elapsed())).toStdString())));
        return;
    }
    ticker_.stop();
    if (rows_.empty())
        setStatus(tr("Count", "the activity of counting solutions"));
    else
        setStatus(toQString(Message::plural(rows_.size(), "For %1 queen", "For %1 queens", rows_.size())),
                  toQString(Message::plural(rows_.back().counts.distinct, "%1 in all, %2 distinct",
                                            "%1 in all, %2 distinct", formatGrouped(rows_.back().counts.all),
                                            formatGrouped(rows_.back().counts.distinct))));
}

std::vector<ExportFormat> Counting::exportFormats() const {
    return {ExportFormat::quick(tr("Table"), "csv", [this] {
        std::string csv = csvLine({"Queens", "All solutions", "Distinct", "Seconds"});
        int side = 0;
        for (const Row& row : rows_)
            csv += csvLine({std::to_string(++side), std::to_string(row.counts.all),
                            std::to_string(row.counts.distinct), formatFixed(row.seconds, 3)});
        return csv;
    })};
}

} // namespace parlor::queens
