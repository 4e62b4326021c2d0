// Times keys on the largest boards of the real window, each until its repaint is done. Prints a line a board:
// its side, the length, and the median and 99th percentile of the window thread's processor time in ms.
#include "app/gui/window/main_window.h"
#include "tests/bench/common/scratch_data.h"
#include "widgets/snake/page.h"

#include <QApplication>
#include <QTest>

#include <algorithm>
#include <cstdio>
#include <ctime>

namespace parlor::snake {
namespace {

double threadMilliseconds() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
}

/// A snake that winds down and up strips two cells wide, and so bends at every cell: the most there is to
/// paint.
Game coiled(int side, int length) {
    Setup setup;
    setup.arena.tiles = Grid<Tile>(Size{side, side});
    for (int strip = 0; strip < side / 2; ++strip) {
        // An odd number of rows ends each strip beside the next. The top row stays free, as the way back.
        for (int row = 0; row < side - 1; ++row) {
            for (int part = 0; part < 2 && std::ssize(setup.body) < length; ++part)
                setup.body.push_front({2 * strip + (row % 2 == 0 ? part : 1 - part),
                                       strip % 2 == 0 ? 1 + row : side - 1 - row});
        }
    }
    return Game(setup);
}

void timeKeys(MainWindow& window, const Game& start) {
    constexpr int inputs = 300;
    constexpr std::array keys{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left};
    auto& match = dynamic_cast<Match&>(dynamic_cast<GamePage&>(window.currentPage()).match());
    match.setPace(Pace::Stepped);
    match.open(writeBoard(start));
    QTest::qWait(200);
    std::vector<double> times;
    for (Autopilot pilot(match.game()); std::ssize(times) < inputs; pilot.observe(match.game())) {
        const double before = threadMilliseconds();
        QTest::keyClick(window.windowHandle(), keys[static_cast<std::size_t>(pilot.direction())]);
        QApplication::processEvents();
        times.push_back(threadMilliseconds() - before);
        if (match.game().steps() != std::ssize(times))
            qFatal("A key made no step.");
    }
    std::ranges::sort(times);
    std::printf("%d %d %.2f %.2f\n", start.arena().size().width, start.length(), times[inputs / 2],
                times[inputs * 99 / 100]);
}

} // namespace
} // namespace parlor::snake

int main(int argc, char* argv[]) {
    using namespace parlor::snake;
    const parlor::ScratchData scratch;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    parlor::MainWindow window({});
    window.resize(1120, 760);
    window.show();
    window.showTab("snake");
    window.activateWindow();
    timeKeys(window, coiled(40, 1500));
    timeKeys(window, coiled(longestSide, startLength));
    timeKeys(window, coiled(longestSide, 3900));
    window.close();
    parlor::Job::waitForAll();
}
