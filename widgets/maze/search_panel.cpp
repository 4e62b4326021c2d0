#include "widgets/maze/search_panel.h"

#include "widgets/kit/wording.h"

namespace parlor::maze {

SearchPanel::SearchPanel(MazeAdapter& adapter, MazeView& view, Job& recordJob, Job& compareJob)
    : adapter_(adapter), view_(view), compareJob_(compareJob) {
    constexpr double usualCellsASecond = 200;
    constexpr double mostCellsASecond = 1e7;
    const QStringList names{tr("A*"), tr("Dijkstra"), tr("Breadth-first"), tr("Jump point")};
    QComboBox* algorithm = addChoice(tr("Algorithm"), names, [this](int index) {
        adapter_.match().changePreferences(
            [index](Settings& settings) { settings.algorithm = allAlgorithms[index]; });
    });
    watch_ = add(new SolverWatch(recordJob, usualCellsASecond, mostCellsASecond, [this] {
        adapter_.match().expose(Exposure::Solution);
        return std::make_unique<SearchProcess>(adapter_.maze(), adapter_.settings().algorithm,
                                               adapter_.settings().movement);
    }));
    addButton(tr("Compare all four"), [this] { compare(); });
    table_ = addGroup();
    for (const QString& name : names) {
        efforts_.push_back(table_->addFact(name));
        efforts_.back()->setAccessibleDescription(name);
    }
    table_->hide();

    connect(watch_, &SolverWatch::advanced, this, &SearchPanel::showSearch);
    connect(&adapter, &MazeAdapter::cellsChanged, this, &SearchPanel::forget);
    connect(&adapter, &MazeAdapter::walkChanged, this, &SearchPanel::forget);
    connect(&adapter, &MazeAdapter::settingsChanged, this, [this, algorithm] {
        algorithm->setCurrentIndex(static_cast<int>(adapter_.settings().algorithm));
        forget();
    });
}

void SearchPanel::forget() {
    watch_->forget();
    compareJob_.cancel();
    table_->hide();
    if (std::exchange(shown_, 0) > 0)
        view_.clearExplored();
}

void SearchPanel::showSearch() {
    const SearchProcess& search = *watch_->process<SearchProcess>();
    if (search.explored().size() < shown_) {
        shown_ = 0;
        view_.clearExplored();
    }
    view_.addExplored(search.explored().subspan(std::exchange(shown_, search.explored().size())));
    if (search.hasEnded())
        view_.endSearch();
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
        efforts_[i]->setText(toQString(Message::plural(efforts[i].explored, "%1 cell, %2 ms",
                                                       "%1 cells, %2 ms", formatGrouped(efforts[i].explored),
                                                       formatDecimal(milliseconds, decimals))));
    }
    table_->show();
}

} // namespace parlor::maze
