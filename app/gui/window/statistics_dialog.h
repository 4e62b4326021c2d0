#pragma once

#include "app/gui/window/statistics_store.h"

#include <QDialog>

namespace parlor {

class Chart;
class DataTable;

/// Results for all games, and the calendar of daily challenges.
class StatisticsDialog : public QDialog {
    Q_OBJECT

public:
    StatisticsDialog(StatisticsStore& store, const std::vector<Tab>& tabs, QWidget* parent);

signals:
    void dailyRequested(const QString& tabId, QDate date);

protected:
    bool focusNextPrevChild(bool next) override;

private:
    QWidget* makeResults();
    void showTable();
    void showChart(std::optional<int> row);
    [[nodiscard]] QString titleOf(const std::string& game) const;
    [[nodiscard]] QString levelOf(const GameSummary& summary) const;
    void exportCsv();
    void askAndReset();

    StatisticsStore& store_;
    const std::vector<Tab>& tabs_;
    bool helped_ = false;
    std::vector<GameSummary> summaries_;
    DataTable* table_ = nullptr;
    Chart* chart_ = nullptr;
    Notice* notice_;
};

} // namespace parlor
