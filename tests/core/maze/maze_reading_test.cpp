#include "core/maze/generator.h"
#include "core/maze/moving_ai.h"
#include "core/maze/picture/drawing.h"
#include "core/maze/picture/understanding.h"
#include "core/maze/search/shortest_routes.h"
#include "core/maze/text_grid.h"
#include "tests/support/test.h"
#include "widgets/io/pictures.h"

#include <QBuffer>
#include <QImageReader>
#include <QPainter>

namespace parlor::maze {

class MazeReadingTest : public QObject {
    Q_OBJECT

    static Maze sample() {
        Rng rng(5);
        return generate({{25, 19}, Generator::Wilson, 0}, rng);
    }

    /// The sample with walls and corridors of these widths, in a margin.
    static QImage picture(int wall, int corridor, int margin, const QColor& ink = Qt::black,
                          const QColor& paper = Qt::white) {
        const Cells cells = sample().cells;
        const auto edge = [&](int cell) { return margin + cell / 2 * (wall + corridor) + cell % 2 * wall; };
        QImage image(edge(cells.width()) + margin, edge(cells.height()) + margin, QImage::Format_ARGB32);
        image.fill(paper);
        QPainter painter(&image);
        for (int index = 0; index < cells.size().area(); ++index) {
            if (const auto [x, y] = cells.size().pointAt(index); cells[index] == Cell::Wall)
                painter.fillRect(edge(x), edge(y), edge(x + 1) - edge(x), edge(y + 1) - edge(y), ink);
        }
        return image;
    }

    static std::string encoded(const QImage& image, const char* format, int quality = -1) {
        QBuffer buffer;
        image.save(&buffer, format, quality);
        return buffer.data().toStdString();
    }

    static QImage inUnevenLight(QImage image) {
        QLinearGradient shadow(0, 0, image.width(), image.height());
        shadow.setColorAt(0, QColor(0, 0, 0, 0));
        shadow.setColorAt(1, QColor(0, 0, 0, 190));
        QPainter(&image).fillRect(image.rect(), shadow);
        return image;
    }

    static QImage turned(const QImage& image, double degrees) {
        return image.transformed(QTransform().rotate(degrees), Qt::SmoothTransformation);
    }

    /// A ring with two gaps side by side, and between them a spoke that reaches past the middle.
    static QImage roundMaze() {
        QImage image(240, 240, QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(Qt::black, 3));
        constexpr int degree = 16;
        painter.drawArc(20, 20, 200, 200, 70 * degree, 310 * degree);
        painter.drawArc(20, 20, 200, 200, 32 * degree, 26 * degree);
        painter.drawArc(50, 50, 140, 140, 60 * degree, 150 * degree);
        painter.drawArc(50, 50, 140, 140, 240 * degree, 150 * degree);
        painter.drawLine(190, 50, 90, 150);
        return image;
    }

    static double solvedLength(Plan plan) {
        return lengthOf(
            findRoutes(placeEnds(std::move(plan)).maze, Algorithm::AStar, Movement::FourWays, 1).at(0));
    }

private slots:
    void textAsPeopleTypeIt_data() {
        QTest::addColumn<QString>("text");
        QTest::newRow("plain") << "#.###\n#...#\n###.#\n";
        QTest::newRow("title, CRLF, blank rows")
            << "\uFEFFMy maze\r\n\r\n#.###\r\n#...#\r\n\r\n###.#\r\nby me";
        QTest::newRow("spaces for floor, indented") << "  # ###\n  #   #\n  ### #";
        QTest::newRow("spaced") << "# . # # #\n# . . . #\n# # # . #";
        QTest::newRow("digits under a size") << "3 5\n10111\n10001\n11101";
        QTest::newRow("semicolons") << "1;0;1;1;1\n1;0;0;0;1\n1;1;1;0;1";
        QTest::newRow("decimals") << "Level one,,,,\n1.0,0.0,1.0,1.0,1.0\n1.0,0,0,0,1e0\n,,,,\n1,1,1,0,1";
        QTest::newRow("a list of lists") << "[[1, 0, 1, 1, 1],\n [1, 0, 0, 0, 1],\n [1, 1, 1, 0, 1]]";
        QTest::newRow("marks and a route") << "xsxxx\nxooox\nxxxgx";
        QTest::newRow("blocks") << "\u2588 \u2588\u2588\u2588\n\u2588   \u2588\n\u2588\u2588\u2588 \u2588";
        QTest::newRow("drawn") << "+  +--+\n|     |\n+--+  +";
        QTest::newRow("Moving AI") << "type octile\nheight 3\nwidth 5\nmap\n@.@T@\nT.G.W\n@@OS@";
    }

    void textAsPeopleTypeIt() {
        QFETCH(QString, text);
        const Maze maze = placeEnds(readText(text.toStdString())).maze;
        QCOMPARE(writeMaze(maze, {}), "#S###\n#...#\n###E#\n");
    }

    void badTextNamesTheCauseAndThePlace() {
        const auto error = [](const std::string& text) {
            return test::errorFrom([&] { placeEnds(readText(text)); });
        };
        VERIFY_CONTAINS(error(""), "empty");
        VERIFY_CONTAINS(error("#.###\n#...#\n##"), "cut off");
        VERIFY_CONTAINS(error("#.###\n#.?.#\n###.#"), "2, column 3");
        VERIFY_CONTAINS(error("#?###\n#...#\n###.#"), "1, column 2");
        VERIFY_CONTAINS(error("1,NaN,1\n1,0,1"), "1, column 2");
        VERIFY_CONTAINS(error("#S###\n#.S.#\n###.#"), "second start");
        VERIFY_CONTAINS(error("###\n###"), "no floor");
        VERIFY_CONTAINS(error("Dear diary"), "not a maze");
        VERIFY_CONTAINS(error(std::string(longestSide + 1, '.')), "10,001");
        VERIFY_CONTAINS(error("type octile\nheight 3\nwidth 2\nmap\n..\n.."), "2 of its 3 rows");
        VERIFY_CONTAINS(error("type octile\nheight 99999999\nwidth 2\nmap\n.."), "limit");
    }

    void aBadQueryLeavesTheOthers() {
        const std::vector<Query> queries = readScenario(
            "version 1\n0\tmy map.map\t3\t1\t0\t0\t1\t0\t1\n0 m 3 1 0 0 2 0 2\n0 m 9 9 0 0 1 0 1\n0 m 3",
            readText("..#").cells);
        QCOMPARE(queries.size(), 4U);
        QVERIFY(queries[0].fault.empty());
        VERIFY_CONTAINS(queries[1].fault.text(), "on a wall");
        VERIFY_CONTAINS(queries[2].fault.text(), "9x9");
        QCOMPARE(queries[3].fault.line(), 5);
    }

    void aScenarioAgreesToItsOwnDecimals() {
        const Cells map({4, 4});
        const auto agrees = [&](const std::string& length) {
            return checkScenario(readScenario("version 1\n0 m 4 4 0 0 2 3 " + length, map), map).matching ==
                   1;
        };
        for (const char* right : {"3.83", "3.82", "3.8", "3.82842712"})
            QVERIFY2(agrees(right), right);
        for (const char* wrong : {"3.85", "3.830", "4", "4.00"})
            QVERIFY2(!agrees(wrong), wrong);
    }

    void anSvgIsDrawn() {
        if (!QImageReader::supportedImageFormats().contains("svg"))
            QSKIP("This Qt has no SVG plugin");
        const Raster drawn =
            loadRaster("\xEF\xBB\xBF<?xml version='1.0'?><!-- <b> --><svg xmlns='http://www.w3.org/2000/svg' "
                       "viewBox='0 0 4 2'><rect width='2' height='2'/></svg>");
        QCOMPARE(drawn.size(), (Size{1200, 600}));
        QCOMPARE(drawn.at(Point{599, 300}), opaqueColour(0, 0, 0));
        QVERIFY(!looksLikePicture("<html><svg/></html>"));
    }

    void webpAndPaddedGifAreRead() {
        const std::string grid = writeGrid(sample().cells);
        QCOMPARE(writeGrid(understand(loadRaster(encoded(picture(3, 9, 5), "webp", 90))).plan.cells), grid);
        const std::string gif =
            QByteArray::fromHex(
                "47494638396101000100800000000000ffffff21f90400000000002c00000000010001000002024401003b")
                .toStdString();
        QCOMPARE(loadRaster(gif + std::string(500, 'x')).size(), (Size{1, 1}));
        VERIFY_CONTAINS(test::errorFrom([&] { loadRaster(gif.substr(0, gif.size() - 3)); }), "cut off");
    }

    void picturesGiveTheirGridAndEnds_data() {
        QTest::addColumn<QImage>("image");
        const auto scaled = [](const QImage& image, double by) {
            return image.scaled(image.size() * by, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        };
        QImage framed = picture(2, 12, 60);
        QPainter painter(&framed);
        painter.drawRect(framed.rect().adjusted(5, 5, -5, -5));
        for (int letter = 0; letter < 8; ++letter)
            painter.drawEllipse(60 + letter * 12, 25, 8, 10);
        painter.end();
        QTest::newRow("a pixel a cell") << picture(1, 1, 0);
        QTest::newRow("in a margin") << picture(8, 8, 13);
        QTest::newRow("thin walls") << picture(1, 11, 4);
        QTest::newRow("light walls") << picture(1, 1, 0, Qt::white, Qt::black);
        QTest::newRow("light walls in a margin") << picture(2, 12, 20, Qt::yellow, Qt::darkBlue);
        QTest::newRow("red walls") << picture(5, 5, 0, Qt::red);
        QTest::newRow("faint") << picture(4, 4, 0, QColor(170, 170, 170), QColor(210, 210, 210));
        QTest::newRow("clear floor") << picture(3, 9, 5, Qt::black, Qt::transparent);
        QTest::newRow("white on clear") << picture(2, 10, 0, Qt::white, Qt::transparent);
        QTest::newRow("blurred") << scaled(picture(1, 1, 0), 6.4);
        QTest::newRow("thin and shrunk") << scaled(picture(2, 14, 7), 0.83);
        QTest::newRow("JPEG") << QImage::fromData(
            QByteArray::fromStdString(encoded(picture(4, 4, 9), "jpeg", 40)));
        QTest::newRow("uneven light") << inUnevenLight(picture(4, 10, 30, QColor(70, 70, 70)));
        QTest::newRow("leaning") << turned(picture(10, 10, 20), 3);
        QTest::newRow("thin and leaning") << turned(picture(3, 15, 20), -20);
        QTest::newRow("frame and caption") << framed;
    }

    void picturesGiveTheirGridAndEnds() {
        QFETCH(QImage, image);
        QCOMPARE(writeMaze(placeEnds(understand(toRaster(image)).plan).maze, {}), writeMaze(sample(), {}));
    }

    void marksOutrankOpenings() {
        QImage image = picture(1, 1, 0);
        image.setPixelColor(5, 5, Qt::red);
        image.setPixelColor(9, 13, Qt::darkGreen);
        const auto [maze, endsFrom] = placeEnds(understand(toRaster(image)).plan);
        QCOMPARE(maze.start, (Point{9, 13}));
        QCOMPARE(maze.goal, (Point{5, 5}));
        QCOMPARE(endsFrom, EndsFrom::Marks);
    }

    void aRouteNeverGoesRoundTheOutside() {
        const Understanding found = understand(toRaster(roundMaze()));
        QVERIFY(!found.lattice);
        QVERIFY(solvedLength(found.plan) > 250);

        const Maze inside = placeEnds(found.plan).maze;
        Corrections corrections;
        corrections.keepsMargin = corrections.usesPixels = true;
        QVERIFY(solvedLength({understand(toRaster(roundMaze()), corrections).plan.cells,
                              {inside.start, inside.goal}}) < 150);
    }

    void aLoneObstacleKeepsTheFloorRoundIt() {
        for (const QRect& obstacle : {QRect(30, 0, 1, 30), QRect(20, 7, 23, 19)}) {
            QImage image(64, 40, QImage::Format_RGB32);
            image.fill(Qt::white);
            QPainter(&image).fillRect(obstacle, Qt::black);
            const Cells cells = understand(toRaster(image)).plan.cells;
            QCOMPARE(cells[0], Cell::Floor);
            QCOMPARE(std::ranges::count(cells, Cell::Outside), 0);
        }
    }

    void aReducedPictureKeepsItsThinWalls() {
        Corrections corrections;
        corrections.reducedSize = {61, 61};
        const Plan plan = understand(toRaster(roundMaze()), corrections).plan;
        QCOMPARE(plan.cells.size(), (Size{61, 61}));
        QVERIFY(solvedLength(plan) > 70);
    }

    void anExportedPictureReadsBackWithItsRouteInIt() {
        Maze maze = sample();
        maze.start = {21, 11};
        maze.goal = {3, 3};
        for (const int scale : {1, 8}) {
            const Raster drawn = drawMaze(maze, shortestRoutes(maze, Movement::FourWays, 1), scale);
            QVERIFY(placeEnds(understand(loadRaster(encodeRaster(drawn, PictureFormat::Bmp))).plan).maze ==
                    maze);
        }
    }

    void badPicturesNameTheCause() {
        const auto error = [](const std::string& bytes) {
            return test::errorFrom([&] { loadRaster(bytes); });
        };
        for (const char* format : {"bmp", "png", "jpeg", "pbm", "pgm"}) {
            const std::string whole = encoded(picture(4, 4, 0), format);
            QCOMPARE(error(whole), "");
            VERIFY_CONTAINS(error(whole.substr(0, whole.size() * 3 / 4)), "cut off");
            VERIFY_CONTAINS(error(whole.substr(0, 20)), "cut off");
        }
        VERIFY_CONTAINS(error("P4 10001 2 "), "the limit is 10,000");
        VERIFY_CONTAINS(error("P1 4 2 0101 01"), "cut off");
        QCOMPARE(loadRaster("P1 # run together\n4 1\n0110").at(Point{2, 0}), opaqueColour(0, 0, 0));
    }

    void everyEncodingGivesTheGrid() {
        SKIP_WITHOUT_SHARED_DATA();
        const QString folder = test::sharedPath("maze/encodings/");
        const auto rows = test::tableRows(folder + "expected.tsv", '\t');
        QCOMPARE(rows.size(), 28U);
        for (const auto& row : std::span(rows).subspan(1)) {
            const Plan plan = understand(loadRaster(test::contents(folder + row[0].c_str()))).plan;
            QVERIFY2(writeGrid(plan.cells) == test::contents(folder + "grid.txt"), row[0].c_str());
            QCOMPARE(solvedLength(plan), std::stod(row[13]));
        }
    }

    void bmpSuiteDecodesToItsReferences() {
        SKIP_WITHOUT_SHARED_DATA();
        const QString folder = test::sharedPath("maze/bmpsuite/");
        const auto rows = test::tableRows(folder + "expected.tsv", '\t');
        for (const auto& row : std::span(rows).subspan(1)) {
            const QImage decoded = toImage(loadRaster(test::contents(folder + row[0].c_str())));
            const QImage reference(folder + row[3].c_str());
            // As rasters, since images also differ by their colour space's tag.
            QVERIFY2(toRaster(decoded.convertToFormat(QImage::Format_RGB32)) ==
                         toRaster(reference.convertToFormat(QImage::Format_RGB32)),
                     row[0].c_str());
        }
    }
};

PARLOR_TEST(MazeReadingTest)

} // namespace parlor::maze

#include "maze_reading_test.moc"
