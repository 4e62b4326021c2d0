// Prints, in milliseconds, the 99th percentile of painting a Knight's board of 100×100 that is nearly full,
// and the longest that restoring a full Hash map holds the window.
#include "app/gui/window/main_window.h"
#include "core/hashmap/traced_map.h"
#include "core/knight/match.h"
#include "core/knight/tour.h"
#include "tests/bench/common/scratch_data.h"
#include "widgets/knight/view.h"
#include "widgets/page/game_page.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QTest>

#include <algorithm>
#include <cstdio>

namespace parlor::large_bench {
namespace {

double millisecondsOf(const std::function<void()>& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

double paintKnight() {
    constexpr std::size_t paints = 200;
    MainWindow window({.tabId = "knight"});
    window.show();
    auto& match = dynamic_cast<knight::Match&>(dynamic_cast<GamePage&>(window.currentPage()).match());
    knight::Board board({100, 100}, knight::Ending::Open);
    const knight::Path tour = knight::buildTour(board.size(), board.ending(), {}).value_or(knight::Path());
    for (std::size_t i = 0; i + paints < tour.size(); ++i)
        board.play(tour[i]);
    match.openBoard(board);
    QTest::qWait(1500);
    auto& view = *window.currentPage().findChild<knight::View*>();
    std::vector<double> times;
    for (std::size_t i = 0; i < paints; ++i) {
        view.setCurrentCell(tour[i * 47]);
        times.push_back(millisecondsOf([&] { view.repaint(); }));
    }
    std::ranges::sort(times);
    return times[paints * 99 / 100];
}

double restoreHashMap() {
    std::string keys;
    for (int key = 0; key < hashmap::TracedMap::keyLimit; ++key)
        keys += "key" + std::to_string(key) + '\n';
    {
        MainWindow window({.tabId = "hashmap"});
        window.currentPage().open({"keys.txt", keys});
        (void)QTest::qWaitFor([&] { return !window.busy(); }, 60'000);
    }
    MainWindow window({.tabId = "queens"});
    window.show();
    QTest::qWait(500);
    double longest = millisecondsOf([&] { window.showTab("hashmap"); });
    for (int quiet = 0; quiet < 100; quiet += window.busy() ? 0 : 1) {
        longest = std::max(longest, millisecondsOf([] { QCoreApplication::processEvents(); }));
        QTest::qSleep(2);
    }
    if (!window.currentPage().panel().status().startsWith("500,000"))
        qFatal("The keys did not come back.");
    return longest;
}

} // namespace
} // namespace parlor::large_bench

int main(int argc, char* argv[]) {
    const parlor::ScratchData scratch;
    qputenv("QT_XCB_GL_INTEGRATION", "none");
    const QApplication application(argc, argv);
    const double paint = parlor::large_bench::paintKnight();
    std::printf("%.1f %.1f\n", paint, parlor::large_bench::restoreHashMap());
    parlor::Job::waitForAll();
}
