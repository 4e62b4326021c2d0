// Builds and demolishes walls in a maze of nine million cells, in the real window. Prints the median and the
// slowest time from an input until it is painted, in milliseconds.
#include "app/gui/window/main_window.h"
#include "tests/bench/common/scratch_data.h"
#include "widgets/maze/maze_view.h"
#include "widgets/page/game_page.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QTest>

#include <cstdio>

int main(int argc, char* argv[]) {
    using namespace parlor;
    const ScratchData scratch;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    MainWindow window({.tabId = "maze"});
    window.resize(1120, 760);
    window.show();
    auto& match = dynamic_cast<maze::Match&>(dynamic_cast<GamePage&>(window.currentPage()).match());
    runNow(match.carve({{3001, 3001}, maze::Generator::Backtracker, 10}));
    const auto settle = [&] {
        (void)QTest::qWaitFor([&] { return !window.busy(); }, 60'000);
        QTest::qWait(600);
    };
    auto& view = *window.currentPage().findChild<maze::MazeView*>();
    std::vector<double> times;
    const auto time = [&](const std::function<void()>& input) {
        QElapsedTimer timer;
        timer.start();
        input();
        QCoreApplication::processEvents();
        times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    };
    for (int stroke = 0; stroke < 12; ++stroke) {
        settle();
        const auto at = [&](int step) {
            return view.centreOf({300 + 200 * stroke + 20 * step, 500 + 40 * step}).toPoint();
        };
        time([&] { QTest::mousePress(&view, Qt::RightButton, {}, at(0)); });
        for (int step = 1; step < 8; ++step)
            time([&] { QTest::mouseMove(&view, at(step)); });
        time([&] { QTest::mouseRelease(&view, Qt::RightButton, {}, at(7)); });
    }
    if (match.timeline().size() != 12)
        qFatal("The walls were not demolished.");
    std::ranges::sort(times);
    std::printf("%.1f %.1f\n", times[times.size() / 2], times.back());
    window.close();
    Job::waitForAll();
}
