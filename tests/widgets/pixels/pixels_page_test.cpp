#include "core/pixels/formats.h"
#include "tests/widgets/support/window.h"
#include "widgets/pixels/canvas_view.h"
#include "widgets/pixels/palette_view.h"

namespace parlor::pixels {

class PixelsPageTest : public QObject {
    Q_OBJECT

    static void drag(const test::Window& window, Point from, Point to) {
        auto& view = window.find<CanvasView>();
        // Whole positions, so the one inside the pixel whatever the zoom.
        const auto inside = [&view](Point pixel) {
            const QPointF corner = view.placement().cellRect(pixel).topLeft();
            return QPoint(qCeil(corner.x()), qCeil(corner.y()));
        };
        QTest::mousePress(&view, Qt::LeftButton, {}, inside(from));
        QTest::mouseMove(&view, inside(to));
        QTest::mouseRelease(&view, Qt::LeftButton, {}, inside(to));
    }

    static Canvas canvasOf(const test::Window& window) { return readCanvas(window.page().boardText()); }

private slots:
    void shapesFillAndUndoSurviveARestart() {
        test::Window window("pixels");
        window.click("New");
        window.click("Rectangle");
        drag(window, {10, 10}, {21, 21});
        test::clickCell(window.find<PaletteView>(), {4, 0});
        window.click("Fill");
        drag(window, {15, 15}, {15, 15});
        QCOMPARE(std::ranges::count(canvasOf(window).pixels, 15), 44);
        QCOMPARE(std::ranges::count(canvasOf(window).pixels, 4), 100);

        window.reopen();
        window.click("Undo");
        QCOMPARE(std::ranges::count(canvasOf(window).pixels, 4), 0);
        QCOMPARE(std::ranges::count(canvasOf(window).pixels, 15), 44);
    }

    void keysDrawALineAndStepThroughIt() {
        const test::Window window("pixels");
        window.click("New");
        window.press(Qt::Key_L);
        window.press(Qt::Key_Space);
        window.press(Qt::Key_Right, Qt::ShiftModifier);
        window.press(Qt::Key_Down);
        window.press(Qt::Key_Space);
        QCOMPARE(std::ranges::count(canvasOf(window).pixels, 15), 11);
        window.press(Qt::Key_Period);
        VERIFY_CONTAINS(window.notice(), "the error is -8");
        window.press(Qt::Key_Period);
        VERIFY_CONTAINS(window.notice(), "the error is -6");
        window.press(Qt::Key_Escape);
        QCOMPARE(window.notice(), "");
    }

    void editingAColourIsOneStep() {
        const test::Window window("pixels");
        for (int press = 0; press < 3; ++press)
            QTest::keyClick(&window.find<QSlider>("Green"), Qt::Key_Left);
        QCOMPARE(canvasOf(window).palette[15], 0xFFFFFCFF);
        window.click("Undo");
        QCOMPARE(canvasOf(window).palette[15], 0xFFFFFFFF);
    }

    void anIndexedPictureComesBack() {
        const test::Window window("pixels");
        const Canvas before = canvasOf(window);
        const std::string bmp = window.exported("bmp");
        window.click("New");
        QVERIFY(canvasOf(window) != before);
        window.open("sunset.bmp", bmp);
        QVERIFY(canvasOf(window) == before);
    }

    void aDrawingIsSentToMaze() {
        const test::Window window("pixels");
        if (std::ranges::count(window.main().tabs(), "maze", &Tab::id) == 0)
            QSKIP("This build has no Maze tab");
        window.click("New");
        drag(window, {160, 0}, {160, 150});
        for (const auto& [index, at] : {std::pair(10, Point{100, 50}), std::pair(12, Point{200, 50})}) {
            test::clickCell(window.find<PaletteView>(), {index, 0});
            drag(window, at, at);
        }
        window.click("Send to Maze");
        QCOMPARE(window.page().tab().id, "maze");
        // Down 101 to pass the wall, across 100, and up again.
        QTRY_COMPARE(window.status(), "302 moves");
    }
};

PARLOR_TEST(PixelsPageTest)

} // namespace parlor::pixels

#include "pixels_page_test.moc"
