// Fills the folder that it is given with 100,000 games. Prints the slowest search of them in milliseconds;
// and, for 85 walls dragged across a picture with no grid, the slowest input in milliseconds and the peak
// MiB.

#include "app/gui/window/main_window.h"
#include "core/play/games.h"
#include "tests/bench/common/scratch_data.h"
#include "tests/support/pictures.h"
#include "widgets/board/grid_view.h"
#include "widgets/io/shelf_file.h"
#include "widgets/maze/maze_view.h"

#include <QApplication>
#include <QCoreApplication>
#include <QElapsedTimer>
#include <QFile>
#include <QIODevice>
#include <QTest>

#include <algorithm>
#include <cstdio>

namespace parlor::shelf_bench {

namespace {

constexpr int gameCount = 100'000;

double millisecondsFor(const std::function<void()>& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

void fill(Shelf& shelf) {
    std::vector<std::pair<SaveFile, Summary>> models;
    for (const MatchTraits& traits : gameTraits()) {
        const auto match = makeMatch(traits.id);
        match->dealNew();
        for (int move = 0; move < 20 && !match->outcome(); ++move)
            match->playAsSolver({});
        models.emplace_back(match->save(), match->summary());
    }
    Rng rng(1);
    shelf.transact([&] {
        for (int number = 0; number < gameCount; ++number) {
            auto [save, summary] = rng.pick(models);
            save.round.id = rng.next();
            summary.title =
                "Player " + std::to_string(rng.below(5000)) + " – Club evening " + std::to_string(number);
            shelf.results().add(
                {save.round.id, save.game, summary.level, "2026-01-01", Outcome::Won, {}, false, ""});
            shelf.keep({std::move(save), summary}, stampOfNow());
        }
    });
}

double slowestSearch() {
    double slowest = 0;
    for (ShelfSearch search : std::vector<ShelfSearch>{{},
                                                       {.words = "club"},
                                                       {.words = "player 4711"},
                                                       {.words = "nobody"},
                                                       {.game = "chess", .state = "playing"}}) {
        search.limit = 300;
        const auto shelf = openShelf(Access::Read);
        slowest = std::max(slowest,
                           millisecondsFor([&] { search.limit = shelf->catalogue().search(search).total; }));
    }
    return slowest;
}

/// From the event until it is painted and handed to the shelf, and with the wait for the wall before it.
double slowestInput() {
    constexpr int walls = 85;
    constexpr int restMilliseconds = 60;
    MainWindow window({.tabId = "maze"});
    window.show();
    const auto settle = [&] {
        QTest::qWait(restMilliseconds);
        (void)QTest::qWaitFor([&] { return !window.busy(); }, 60'000);
    };
    window.currentPage().open({"field.png", test::pictureWithNoGrid()});
    settle();
    // The picture's own first paint and save are no part of a wall.
    QTest::qWait(500);
    auto& view = *window.currentPage().findChild<maze::MazeView*>();
    view.setTool(maze::MazeView::Tool::Walls);
    double slowest = 0;
    const auto time = [&](const std::function<void()>& input) {
        slowest = std::max(slowest, millisecondsFor([&] {
                               input();
                               QCoreApplication::processEvents();
                               QCoreApplication::processEvents();
                           }));
        QTest::qWait(restMilliseconds);
    };
    for (int wall = 0; wall < walls; ++wall) {
        const auto at = [&](int x) { return view.placement().centreOf({x, 200 + 30 * wall}).toPoint(); };
        time([&] { QTest::mousePress(&view, Qt::LeftButton, {}, at(50)); });
        time([&] { QTest::mouseMove(&view, at(2900)); });
        time([&] { QTest::mouseRelease(&view, Qt::LeftButton, {}, at(2900)); });
    }
    if (window.currentPage().summary().moves != walls)
        qFatal("The walls were not built.");
    return slowest;
}

double peakMebibytes() {
    QFile status("/proc/self/status");
    const QString text = status.open(QIODevice::ReadOnly) ? status.readAll() : QString();
    return text.section("VmHWM:", 1).section("kB", 0, 0).toDouble() / 1024;
}

} // namespace

} // namespace parlor::shelf_bench

int main(int argc, char* argv[]) {
    using namespace parlor;
    using namespace parlor::shelf_bench;
    qputenv("QT_XCB_GL_INTEGRATION", "none");
    const QApplication application(argc, argv);
    const ScratchData scratch;
    const double input = slowestInput();
    Job::waitForAll();
    const double peak = peakMebibytes();
    qputenv("PARLOR_DATA_DIR", QApplication::arguments().at(1).toUtf8());
    fill(*openShelf(Access::Write));
    std::printf("%.1f %.1f %.0f\n", slowestSearch(), input, peak);
}
