#include "core/maze/picture/drawing.h"
#include "core/maze/text_grid.h"
#include "tests/support/hard_mazes.h"
#include "tests/widgets/support/window.h"
#include "widgets/io/pictures.h"
#include "widgets/maze/maze_view.h"

#include <QApplication>
#include <QBuffer>
#include <QPainter>
#include <QSignalSpy>
#include <QTimer>

namespace parlor::maze {

class MazePageTest : public QObject {
    Q_OBJECT

    static constexpr const char* ring = "#S###\n#...#\n#.#.#\n#...#\n#E###\n";

    static void drag(const test::Window& window, Point from, Point to) {
        auto& view = window.find<MazeView>();
        const QPoint target = view.centreOf(to).toPoint();
        QTest::mousePress(&view, Qt::LeftButton, {}, view.centreOf(from).toPoint());
        QTest::mouseMove(&view, target);
        QTest::mouseRelease(&view, Qt::LeftButton, {}, target);
        window.waitUntilIdle();
    }

    static int doorBetween(const Tiling& tiling, Point from, Point to) {
        int way = 0;
        while (tiling.beyond(tiling.roomAt(from), way) != tiling.roomAt(to))
            ++way;
        return tiling.sideOf(tiling.roomAt(from), way).door;
    }

    static std::string ringPicture() {
        return encodeRaster(drawMaze(placeEnds(readText(ring)).maze, {}, 10), PictureFormat::Png);
    }

    static QStringList labelsOf(const test::Window& window) {
        QStringList texts;
        for (const QLabel* label : window.page().findChildren<QLabel*>())
            texts += label->isVisible() ? label->text() : QString();
        return texts;
    }

private slots:
    void draggingEditsAndSolvesAgain() {
        test::Window window("maze");
        window.open("ring.txt", ring);
        QCOMPARE(window.status(), "4 moves");
        drag(window, {1, 2}, {1, 2});
        QCOMPARE(window.status(), "8 moves");
        drag(window, {3, 1}, {3, 3});
        QCOMPARE(window.status(), "No route");
        drag(window, {2, 2}, {2, 2});
        QCOMPARE(window.status(), "6 moves");

        window.reopen();
        window.click("Undo");
        window.click("Undo");
        QCOMPARE(window.status(), "8 moves");
        drag(window, {1, 4}, {3, 1});
        QCOMPARE(window.status(), "3 moves");
    }

    void keysEditToo() {
        const test::Window window("maze");
        window.open("ring.txt", ring);
        window.press(Qt::Key_Down);
        window.press(Qt::Key_Right);
        window.press(Qt::Key_E);
        QCOMPARE(window.status(), "2 moves");
        window.press(Qt::Key_Down);
        window.press(Qt::Key_S);
        VERIFY_CONTAINS(window.notice(), "floor");
        window.press(Qt::Key_Space);
        window.press(Qt::Key_S);
        QCOMPARE(window.status(), "One move");
    }

    void aWalkIsTimedSavedAndCompared() {
        test::Window window("maze");
        window.open("ring.txt", ring);
        window.click("Walk");
        QVERIFY(!window.page().round().started);
        window.press(Qt::Key_Left);
        window.press(Qt::Key_Down);
        window.press(Qt::Key_F2);
        window.waitUntilIdle();
        VERIFY_CONTAINS(window.notice(), "Going right takes 7.");
        window.press(Qt::Key_Right, Qt::ShiftModifier);

        window.reopen();
        QCOMPARE(window.page().panel().statusDetail(), "Moves: 7");
        const QSignalSpy finished(&window.game(), &GamePage::roundFinished);
        window.press(Qt::Key_Down);
        QCOMPARE(finished.size(), 1);
        QVERIFY(window.page().round().helped);
        VERIFY_CONTAINS(window.notice(), "100% longer");
    }

    void severalRoutesAndTheSearchAreShown() {
        const test::Window window("maze");
        window.open("ring.txt", ring);
        QTest::keyClick(&window.find<QSpinBox>("Routes"), Qt::Key_Up);
        window.waitUntilIdle();
        QCOMPARE(window.page().panel().statusDetail(), "Then (2) 8");

        window.click("Watch the search");
        window.choose("Algorithm", "Dijkstra");
        for (int step = 0; step < 2; ++step) {
            window.click("Step");
            window.waitUntilIdle();
        }
        QCOMPARE(labelsOf(window).filter("2 of ").size(), 1);
        window.click("Compare all four");
        window.waitUntilIdle();
        QCOMPARE(labelsOf(window).filter(" ms").size(), 4);
    }

    void aPictureIsSolvedCorrectedAndKept() {
        test::Window window("maze");
        window.open("ring.png", ringPicture());
        QCOMPARE(window.status(), "4 moves");
        QCOMPARE(labelsOf(window).filter("A grid of 5×5").size(), 1);
        window.choose("Cells", "Each pixel");
        window.waitUntilIdle();
        QCOMPARE(window.status(), "40 moves");

        window.reopen();
        window.waitUntilIdle();
        QCOMPARE(labelsOf(window).filter("pixel by pixel").size(), 1);
        window.open("cut.png", ringPicture().substr(0, 900));
        VERIFY_CONTAINS(window.notice(), "cut off");
        QCOMPARE(window.status(), "40 moves");
    }

    void aHugeBitmapIsKeptPacked() {
        QBuffer bitmap;
        QImage::fromData(QByteArray::fromStdString(ringPicture()))
            .scaled(2500, 2500)
            .convertToFormat(QImage::Format_RGB888)
            .save(&bitmap, "BMP");
        QVERIFY(bitmap.size() > 16 << 20);
        test::Window window("maze");
        window.open("ring.bmp", bitmap.data().toStdString());
        const QString route = window.status();
        VERIFY_CONTAINS(route, "moves");
        QVERIFY(window.page().savedGame().state.dump().size() < 1 << 20);
        window.reopen();
        window.waitUntilIdle();
        // Turning reads the kept picture afresh.
        const std::string board = window.page().boardText();
        window.click("Turn");
        window.waitUntilIdle();
        QVERIFY(window.page().boardText() != board);
        QCOMPARE(window.status(), route);
    }

    void editsLostToACorrectionCanBeBroughtBack() {
        const test::Window window("maze");
        window.open("ring.png", ringPicture());
        drag(window, {1, 2}, {1, 2});
        window.click("Turn");
        window.waitUntilIdle();
        QCOMPARE(window.status(), "4 moves");
        window.page().perform(PageCommand::BringBack);
        QCOMPARE(window.status(), "8 moves");
    }

    void aPastedPictureIsSolved() {
        const test::Window window("maze");
        QMimeData mime;
        mime.setImageData(toImage(loadRaster(ringPicture())));
        window.page().paste(mime);
        QTRY_COMPARE(window.status(), "4 moves");
    }

    void bothSamplesAre61By61AndSolvable() {
        const test::Window window("maze");
        window.click("New mazes");
        for (const char* name : {"Rings", "Courtyards"}) {
            window.click("New");
            window.click(name);
            window.waitUntilIdle();
            QCOMPARE(window.page().panel().statusDetail(), "Shortest route in 61×61 cells");
        }
    }

    void aScenarioRunsOnTheMapInHand() {
        const test::Window window("maze");
        window.open("yard.map", "type octile\nheight 2\nwidth 3\nmap\n...\n..@\n");
        window.open("yard.scen",
                    "version 1\n0 yard.map 3 2 0 0 1 1 1.41421\n0 yard.map 3 2 0 1 2 0 2.41421\n");
        VERIFY_CONTAINS(window.notice(), "2 of 2");
        QCOMPARE(window.status(), "2.41 moves");
    }

    void exportsComeWithAndWithoutTheRoute() {
        const test::Window window("maze");
        window.open("ring.txt", ring);
        std::vector<std::string> files;
        for (const ExportFormat& format : window.page().exportFormats())
            files.push_back(format.prepare()({}));
        QCOMPARE(files.size(), 10U);
        QCOMPARE(files[1], "Maze 5x5\n#S###\n#o..#\n#o#.#\n#o..#\n#E###\n");
        for (const int plain : {2, 4})
            QVERIFY(loadRaster(files[plain]) != loadRaster(files[plain + 1]));
        QVERIFY(files[6].starts_with("%PDF") && files[7].size() > files[6].size());
    }

    void everyShapeIsEditedWatchedWalkedAndOpenedFromItsExports() {
        for (const char* shape : {"Square", "Round", "Hexagons", "Triangle", "Word or picture"}) {
            test::Window window("maze");
            window.click("New mazes");
            window.find<QSpinBox>("Width").setValue(10);
            window.find<QSpinBox>("Height").setValue(10);
            window.choose("Shape", shape);
            window.waitUntilIdle();
            window.click("Generate");
            window.waitUntilIdle();
            const Match& match = dynamic_cast<Match&>(window.game().match());
            const Maze dealt = match.maze();
            QVERIFY(dealt.tiling || window.page().panel().statusDetail().contains("10×10 corridors"));
            const Route route = match.routes().value().at(0);
            const Point blocked =
                !dealt.tiling ? route[4]
                              : dealt.tiling->cellOfDoor(doorBetween(*dealt.tiling, route[2], route[3]));
            drag(window, blocked, blocked);
            QCOMPARE(window.status(), "No route");
            window.click("Undo");
            window.press(Qt::Key_Period);
            window.waitUntilIdle();
            for (const char* extension : {"txt", "png", "svg", "pdf"}) {
                const std::string bytes = window.exported(extension);
                window.open("ring.txt", ring);
                window.open(QString("maze.") + extension, bytes);
                QVERIFY2(match.maze() == dealt, extension);
            }
            window.click("Walk");
            for (const Point cell : route)
                drag(window, cell, cell);
            window.reopen();
            QCOMPARE(window.status(), "You are out");
        }
    }

    void aRoundPictureIsWalkedFromJunctionToJunction() {
        const test::Window window("maze");
        window.open("round.png", test::drawHardMaze(test::MazeKind::Round, 1).file);
        window.click("Walk");
        const Match& match = dynamic_cast<Match&>(window.game().match());
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Left, Qt::Key_Right}) {
            if (match.walk()->trail().size() == 1)
                window.press(key);
        }
        QVERIFY(match.walk()->trail().size() > 10);
        window.click("Undo");
        QCOMPARE(match.walk()->trail().size(), 1U);
    }

    void anUnclearPictureAsksForTwoClicksAndCanBeCropped() {
        test::Window window("maze");
        QImage field(200, 100, QImage::Format_RGB32);
        field.fill(Qt::white);
        QPainter(&field).fillRect(90, 30, 23, 37, Qt::black);
        window.open("field.png", toPng(field));
        VERIFY_CONTAINS(window.notice(), "unclear");
        window.reopen();
        window.waitUntilIdle();
        QCOMPARE(window.status(), "Click the start");
        window.choose("Cells", "Each pixel");
        window.waitUntilIdle();
        drag(window, {10, 10}, {10, 10});
        drag(window, {60, 10}, {60, 10});
        QCOMPARE(window.status(), "50 moves");
        QTimer answer;
        answer.start(0);
        answer.callOnTimeout([] {
            QWidget* dialog = QApplication::activeModalWidget();
            if (dialog == nullptr)
                return;
            QTest::keyClick(dialog->focusWidget(), Qt::Key_Right);
            QTest::keyClick(dialog, Qt::Key_Return);
        });
        window.click("Crop…");
        window.waitUntilIdle();
        QCOMPARE(window.page().panel().statusDetail(), "196×100 pixels");
    }

    void zoomKeepsTheCellUnderThePointer() {
        const test::Window window("maze");
        auto& view = window.find<MazeView>();
        const double side = view.placement().side;
        const QPointF at = view.placement().centreOf({25, 18});
        QWheelEvent wheel(at, at, {}, {0, 720}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&view, &wheel);
        QVERIFY(view.placement().side > 2 * side);
        QCOMPARE(view.cellAt(at), (Point{25, 18}));
        window.press(Qt::Key_0);
        QCOMPARE(view.placement().side, side);
    }
};

PARLOR_TEST(MazePageTest)

} // namespace parlor::maze

#include "maze_page_test.moc"
