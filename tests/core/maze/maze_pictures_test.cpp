#include "core/maze/picture/projection.h"
#include "core/maze/picture/understanding.h"
#include "core/text/json.h"
#include "tests/support/hard_mazes.h"
#include "tests/support/test.h"
#include "widgets/io/pictures.h"

#include <QImageReader>
#include <QObject>

namespace parlor::maze {

class MazePicturesTest : public QObject {
    Q_OBJECT

    static Understanding understood(const QString& name) {
        return understand(loadRaster(test::contents(test::sharedPath("faults/pictures/" + name))));
    }

private slots:
    /// The benchmark tries many more.
    void hardPicturesAreSolvedTruly() {
        for (int kind = 0; kind < test::mazeKindCount; ++kind) {
            for (int seed = 0; seed < 3; ++seed)
                QVERIFY2(test::answerHardMaze(test::drawHardMaze(static_cast<test::MazeKind>(kind), seed)) ==
                             test::Answer::Right,
                         qPrintable(QString("%1, %2").arg(kind).arg(seed)));
        }
    }

    void knotsMarginsAndShadowsAreNoEnds() {
        using enum test::MazeKind;
        for (const auto& [kind, seed] : {std::pair{Round, 1001}, {Photo, 1003}, {Photo, 2014}, {Photo, 3025}})
            QCOMPARE(test::answerHardMaze(test::drawHardMaze(kind, seed)), test::Answer::Right);
        QVERIFY(test::answerHardMaze(test::drawHardMaze(Touching, 2019)) != test::Answer::False);
    }

    void aWrongRouteIsCalledFalse() {
        test::HardMaze maze = test::drawHardMaze(test::MazeKind::Decorated, 0);
        maze.route[maze.route.size() / 2].x += 20 * maze.pitch;
        QVERIFY(test::answerHardMaze(maze) == test::Answer::False);
    }

    void reportedPicturesGiveTheirRoutes() {
        SKIP_WITHOUT_SHARED_DATA();
        const Json routes = parseJson(test::contents(test::sharedPath("faults/pictures/routes.json")));
        for (const auto& [name, rooms] : routes.items()) {
            if (name.ends_with(".svg") && !QImageReader::supportedImageFormats().contains("svg")) {
                qInfo("Left out, since this Qt has no SVG plugin: %s", name.c_str());
                continue;
            }
            test::HardMaze maze{
                test::contents(test::sharedPath("faults/pictures/" + QString::fromStdString(name))), {}};
            for (const Json& room : rooms)
                maze.route.push_back({room[0].get<double>(), room[1].get<double>()});
            for (std::size_t i = 1; i < maze.route.size(); ++i)
                maze.pitch +=
                    lengthOf(maze.route[i] - maze.route[i - 1]) / static_cast<double>(maze.route.size() - 1);
            QVERIFY2(test::answerHardMaze(maze) == test::Answer::Right, name.c_str());
        }
        for (const auto& [name, moves] : {std::pair{"maze-route-on-walls.png", 24},
                                          {"maze-no-outer-wall.png", 16},
                                          {"maze-edge-floor-closed.png", 32}}) {
            const Maze maze = placeEnds(understood(name).plan).maze;
            QCOMPARE(std::ssize(makeSearcher(maze, Algorithm::AStar, Movement::FourWays)
                                    ->find(maze.start, maze.goal)
                                    .route),
                     moves + 1);
        }
        for (const char* name : {"maze-thin-mark.png", "maze-muted-marks.png"})
            QVERIFY2(understood(name).endsFrom == EndsFrom::Marks, name);
    }
};

PARLOR_TEST(MazePicturesTest)

} // namespace parlor::maze

#include "maze_pictures_test.moc"
