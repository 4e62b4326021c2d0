// Plays each board of the real window, and times every input until its repaint has gone to the display.
// Prints a line a tab: its id, the inputs that caused a repaint, and their median and 99th percentile in ms.
#include "app/gui/window/main_window.h"
#include "core/base/rng.h"
#include "tests/bench/common/scratch_data.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QTest>
#include <QTimer>

#include <algorithm>
#include <cstdio>

namespace parlor::latency {
namespace {

constexpr std::size_t paintsPerBoard = 400;
constexpr int mostInputsPerBoard = 4000;
/// Brisker than a key repeats.
constexpr int millisecondsBetweenInputs = 25;

class TimingApplication : public QApplication {
public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override {
        // Handling this paints the window and sends it to the display.
        const bool isRepaint = event->type() == QEvent::UpdateRequest && receiver->isWidgetType();
        const bool result = QApplication::notify(receiver, event);
        if (isRepaint && sinceInput_.isValid()) {
            times_.push_back(static_cast<double>(sinceInput_.nsecsElapsed()) / 1e6);
            sinceInput_.invalidate();
        }
        return result;
    }

    /// An input asks for its repaint at once, so a later one is an animation's or a clock's.
    void time(const std::function<void()>& input) {
        sinceInput_.start();
        input();
        processEvents();
        processEvents();
        sinceInput_.invalidate();
    }

    std::vector<double>& times() { return times_; }

private:
    QElapsedTimer sinceInput_;
    std::vector<double> times_;
};

/// The board: what stands left of the panel.
QPoint spotOnBoard(const MainWindow& window, Rng& rng) {
    const TabPage& page = window.currentPage();
    const int x = rng.below(page.panel().x());
    const int y = rng.below(page.height());
    return page.mapTo(&window, QPoint(x, y));
}

void playOnce(TimingApplication& application, MainWindow& window, Rng& rng) {
    static constexpr std::array keys{Qt::Key_Left,  Qt::Key_Right, Qt::Key_Up, Qt::Key_Down,
                                     Qt::Key_Space, Qt::Key_1,     Qt::Key_2,  Qt::Key_3};
    QWindow* screen = window.windowHandle();
    const QPoint spot = spotOnBoard(window, rng);
    if (rng.below(2) == 0) {
        const Qt::Key key = rng.pick(keys);
        application.time([&] { QTest::keyClick(screen, key); });
    } else {
        application.time([&] { QTest::mouseMove(screen, spot); });
        application.time([&] { QTest::mousePress(screen, Qt::LeftButton, {}, spot); });
        application.time([&] { QTest::mouseRelease(screen, Qt::LeftButton, {}, spot); });
    }
}

void rest(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

} // namespace
} // namespace parlor::latency

int main(int argc, char* argv[]) {
    using namespace parlor;
    using namespace parlor::latency;
    const ScratchData scratch;
    qputenv("QT_XCB_GL_INTEGRATION", "none");
    repeatFreshSeeds(1);
    TimingApplication application(argc, argv);
    MainWindow window({});
    window.show();
    QTimer dismisser;
    QObject::connect(&dismisser, &QTimer::timeout, [] {
        for (QWidget* inTheWay : {QApplication::activePopupWidget(), QApplication::activeModalWidget()}) {
            if (inTheWay != nullptr)
                inTheWay->close();
        }
    });
    dismisser.start(10);
    Rng rng(1);
    for (const Tab& tab : window.tabs()) {
        if (tab.group == TabGroup::Home || (argc > 1 && !QApplication::arguments().contains(tab.id)))
            continue;
        window.showTab(tab.id);
        window.activateWindow();
        rest(1000);
        std::vector<double>& times = application.times();
        times.clear();
        for (int input = 0; input < mostInputsPerBoard && times.size() < paintsPerBoard; ++input) {
            if (window.currentPage().commandTarget().round().over)
                window.currentPage().commandTarget().perform(PageCommand::New);
            rest(millisecondsBetweenInputs);
            playOnce(application, window, rng);
        }
        std::ranges::sort(times);
        std::printf("%s %zu %.2f %.2f\n", qPrintable(tab.id), times.size(), times.at(times.size() / 2),
                    times.at(times.size() * 99 / 100));
    }
    window.close();
    Job::waitForAll();
}
