// Prints, in milliseconds of this thread's CPU: the median, the 99th percentile and the worst from input to
// paint on the largest board, in a full-HD window; and the slowest review of 200 expert games.

#include "app/gui/window/main_window.h"
#include "core/mines/click_review.h"
#include "core/mines/hint.h"
#include "core/mines/match.h"
#include "tests/bench/common/scratch_data.h"
#include "widgets/mines/board_view.h"
#include "widgets/page/game_page.h"

#include <QApplication>
#include <QTest>

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <functional>
#include <vector>

namespace parlor::mines {
namespace {

double threadMilliseconds(const std::function<void()>& work) {
    const auto now = [] {
        timespec time{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
        return 1e3 * static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e6;
    };
    const double before = now();
    work();
    return now() - before;
}

std::vector<double> timeLargestBoard() {
    constexpr int clicks = 150;
    MainWindow window({});
    window.resize(1920, 1080);
    window.show();
    window.showTab("mines");
    window.activateWindow();
    QTest::qWait(300);
    auto& page = dynamic_cast<GamePage&>(window.currentPage());
    auto& match = dynamic_cast<Match&>(page.match());
    match.preferences = {Level::Custom, {100, 100}, 2000};
    match.dealNew();
    QTest::qWait(300);
    const BoardView& board = *page.findChild<BoardView*>();
    std::vector<double> times;
    const auto time = [&](const std::function<void()>& input) {
        times.push_back(threadMilliseconds([&] {
            input();
            QApplication::processEvents();
        }));
    };
    Rng rng(1);
    // Only the cells in view can be clicked, and they may run out.
    for (int made = 0, tries = 0; made < clicks && tries < 1'000'000; ++tries) {
        const Point cell = match.game().size().pointAt(rng.below(100 * 100));
        const QPoint centre = board.cellRect(cell).center().toPoint();
        if (match.game().cover(cell) != Cover::Plain || !board.visibleRegion().contains(centre))
            continue;
        const auto button = match.game().field().hasMine(match.game().size().indexOf(cell)) ? Qt::RightButton
                                                                                            : Qt::LeftButton;
        const QPoint spot = board.mapTo(&window, centre);
        time([&] { QTest::mouseMove(window.windowHandle(), spot); });
        time([&] { QTest::mousePress(window.windowHandle(), button, {}, spot); });
        time([&] { QTest::mouseRelease(window.windowHandle(), button, {}, spot); });
        QTest::qWait(10);
        ++made;
    }
    window.close();
    Job::waitForAll();
    std::ranges::sort(times);
    return times;
}

double timeSlowestReview() {
    double slowest = 0;
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        Match match;
        match.setSeed(seed);
        match.preferences.level = Level::Expert;
        match.dealNew();
        while (!match.outcome()) {
            // The solver guesses only when the known mines are flagged.
            if (match.playAsSolver({}).empty())
                (void)match.play(planMoves(match.game().sight(), {}));
        }
        const Recording game = match.lastGame().value();
        slowest = std::max(slowest, threadMilliseconds([&] { reviewGame(game); }));
    }
    return slowest;
}

} // namespace
} // namespace parlor::mines

int main(int argc, char* argv[]) {
    const parlor::ScratchData scratch;
    parlor::repeatFreshSeeds(1);
    const QApplication application(argc, argv);
    const std::vector<double> times = parlor::mines::timeLargestBoard();
    std::printf("%.2f %.2f %.2f %.2f\n", times[times.size() / 2], times[times.size() * 99 / 100],
                times.back(), parlor::mines::timeSlowestReview());
}
