#include "widgets/maze/search_panel.h"

#include <QLocale>

namespace parlor::maze {

SearchPanel::SearchPanel(MazeAdapter& adapter, MazeView& view, Job& recordJob, Job& compareJob)
    : adapter_(adapter), view_(view), recordJob_(recordJob), compareJob_(compareJob) {
    constexpr double usualCellsASecond = 200;
    constexpr double mostCellsASecond = 1e7;
    const QStringList names{tr("A*"), tr("Dijkstra"), tr("Breadth-first"), tr("Jump point")};
    QComboBox* algorithm = addChoice(tr("Algorithm"), names, [this](int index) {
        adapter_.changeSettings([index](Settings& settings) { settings.algorithm = allAlgorithms[index]; });
    });
    playback_ = add(new PlaybackBar(usualCellsASecond, mostCellsASecond));
    exploredCount_ = addFact(tr("Cells explored"));
    addButton(tr("Compare all four"), [this] { compare(); });
    table_ = addGroup();
    for (const QString& name : names) {
        efforts_.push_back(table_->addFact(name));
        efforts_.back()->setAccessibleDescription(name);
    }
    table_->hide();

    connect(playback_, &PlaybackBar::advance, this, &SearchPanel::advance);
    connect(&recordJob, &Job::abandoned, this, &SearchPanel::forget);
    connect(&adapter, &MazeAdapter::cellsChanged, this, &SearchPanel::forget);
    connect(&adapter, &MazeAdapter::walkChanged, this, &SearchPanel::forget);
    connect(&adapter, &MazeAdapter::settingsChanged, this, [this, algorithm] {
        algorithm->setCurrentIndex(static_cast<int>(adapter_.settings().algorithm));
        forget();
    });
}

void SearchPanel::forget() {
    recordJob_.cancel();
    compareJob_.cancel();
    playback_->setRunning(false);
    table_->hide();
    exploredCount_->clear();
    if (!order_.empty())
        view_.clearExplored();
    order_ = {};
    shown_ = 0;
}

void SearchPanel::advance(int steps) {
    if (recordJob_.running())
        return;
    if (order_.empty()) {
        recordJob_.start(
            tr("Searching"),
            [maze = adapter_.maze(), settings = adapter_.settings()](const JobContext& context) {
                return recordSearch(maze, settings.algorithm, settings.movement, context);
            },
            [this, steps](std::vector<int> order) {
                order_ = std::move(order);
                advance(steps);
            });
        return;
    }
    if (shown_ == order_.size()) {
        shown_ = 0;
        view_.clearExplored();
    }
    const std::size_t count = std::min<std::size_t>(steps, order_.size() - shown_);
    view_.addExplored(std::span(order_).subspan(shown_, count));
    shown_ += count;
    exploredCount_->setText(tr("%L1 of %L2").arg(shown_).arg(order_.size()));
    if (shown_ == order_.size()) {
        playback_->setRunning(false);
        view_.endSearch();
    }
}

void SearchPanel::compare() {
    compareJob_.start(
        tr("Comparing"),
        [maze = adapter_.maze(), movement = adapter_.settings().movement](const JobContext& context) {
            return compareAlgorithms(maze, movement, context);
        },
        [this](const std::vector<Effort>& efforts) { showEfforts(efforts); });
}

void SearchPanel::showEfforts(const std::vector<Effort>& efforts) {
    for (std::size_t i = 0; i < efforts.size(); ++i) {
        const double milliseconds = efforts[i].time.count();
        const int decimals = milliseconds < 1 ? 3 : milliseconds < 100 ? 1 : 0;
        efforts_[i]->setText(
            tr("%L1 cells, %L2 ms").arg(efforts[i].explored).arg(milliseconds, 0, 'f', decimals));
    }
    table_->show();
}

} // namespace parlor::maze
