#include "tests/support/hard_mazes.h"

#include "core/maze/generator.h"
#include "core/maze/picture/projection.h"
#include "core/maze/picture/understanding.h"
#include "core/maze/sheet.h"
#include "core/maze/ways.h"
#include "widgets/io/application.h"
#include "widgets/io/pictures.h"

#include <QBuffer>
#include <QPainter>

#include <cmath>

namespace parlor::test {
namespace {

using maze::Maze;

QPointF asPoint(Spot spot) {
    return {spot.x, spot.y};
}

maze::Route routeOf(const Maze& drawn) {
    return makeSearcher(drawn, maze::Algorithm::AStar, maze::Movement::FourWays)
        ->find(drawn.start, drawn.goal)
        .route;
}

/// Draws in the maze's own units, where a corridor is 1 wide.
class MazeArtist {
public:
    MazeArtist(MazeKind kind, std::uint64_t seed)
        : kind_(kind), rng_(seed * mazeKindCount + static_cast<int>(kind)) {
        const int across = rng_.between(6, kind == MazeKind::ThinMarks ? 26 : 17);
        const Size rooms{across, across + rng_.between(0, 4)};
        maze::Recipe recipe{{},
                            static_cast<maze::Generator>(rng_.between(0, 3)),
                            0,
                            kind == MazeKind::Round ? maze::Shape::Round
                            : kind == MazeKind::Hex ? maze::Shape::Hex
                                                    : maze::Shape::Outline,
                            maze::Stencil(rooms, 1)};
        recipe.setRooms(rooms);
        maze_ = generate(recipe, rng_);
        pitch_ = rng_.between(kind == MazeKind::Hollow || kind == MazeKind::Roads ? 26 : 16, 44);
        const Spot extent = maze_.tiling->extent();
        const Spot margin = kind == MazeKind::NoOuterWall ? Spot() : Spot{within(2.2, 4), within(4, 6)};
        image_ = QImage((asPoint(extent + margin * 2) * pitch_).toPoint().x(),
                        (asPoint(extent + margin * 2) * pitch_).toPoint().y(), QImage::Format_RGB32);
        toPicture_ = QTransform::fromScale(pitch_, pitch_).translate(margin.x, margin.y);
    }

    HardMaze draw(int photoHeight) {
        needFonts();
        const int grey = rng_.between(150, 215);
        image_.fill(kind_ == MazeKind::Roads       ? colour(0.4, 0.8, 0.45, 0.65)
                    : kind_ == MazeKind::DullMarks ? QColor(grey, grey, grey)
                                                   : colour(0, 0.08, 0.97, 1));
        painter_.begin(&image_);
        painter_.setRenderHint(QPainter::Antialiasing, rng_.between(0, 3) > 0);
        painter_.setTransform(toPicture_);
        drawMaze();
        drawEnds();
        painter_.end();
        if (kind_ == MazeKind::Photo)
            photograph(photoHeight);
        HardMaze drawn{{}, {}, pitch_};
        for (const Point cell : routeOf(maze_)) {
            const QPointF at = toPicture_.map(asPoint(spotOf(maze_, cell)));
            // The rooms of a ring are long, and a route may cross one far from its middle.
            if (kind_ == MazeKind::Round && !drawn.route.empty())
                drawn.pitch = std::max(drawn.pitch, lengthOf(Spot{at.x(), at.y()} - drawn.route.back()));
            drawn.route.push_back({at.x(), at.y()});
        }
        QBuffer buffer;
        image_.save(&buffer, kind_ == MazeKind::Photo ? "jpg" : "png",
                    kind_ == MazeKind::Photo ? rng_.between(70, 92) : 85);
        drawn.file = buffer.data().toStdString();
        return drawn;
    }

private:
    double within(double lowest, double highest) { return lowest + (highest - lowest) * rng_.unit(); }

    QColor colour(double palest, double strongest, double darkest, double lightest) {
        const auto hue = static_cast<float>(rng_.unit());
        const auto saturation = static_cast<float>(within(palest, strongest));
        return QColor::fromHsvF(hue, saturation, static_cast<float>(within(darkest, lightest)));
    }

    /// The middle of an end's opening, and `beyond` units further out.
    [[nodiscard]] QPointF doorOf(Point end, double beyond) const {
        const Spot middle = maze_.tiling->openingOf(maze_.tiling->roomAt(end))->middle;
        return asPoint(middle + (middle - spotOf(maze_, end)) * (2 * beyond));
    }

    void stroke(const std::vector<std::vector<Spot>>& lines, const QColor& ink, double width,
                Qt::PenCapStyle cap) {
        painter_.setPen(QPen(ink, width, Qt::SolidLine, cap, Qt::RoundJoin));
        for (const std::vector<Spot>& line : lines) {
            QPolygonF points;
            std::ranges::transform(line, std::back_inserter(points), asPoint);
            painter_.drawPolyline(points);
        }
    }

    void drawMaze() {
        const QColor ink = colour(0, 0.7, 0, 0.3);
        std::vector<std::vector<Spot>> lines = wallLinesOf(maze_);
        if (kind_ == MazeKind::Roads || kind_ == MazeKind::NoOuterWall) {
            lines.clear();
            for (const maze::Tiling::Side& side : maze_.tiling->sides()) {
                const bool isOpen = side.door != maze::Tiling::none &&
                                    isFloor(maze_.cells, maze_.tiling->cellOfDoor(side.door));
                if (kind_ == MazeKind::Roads && isOpen)
                    lines.push_back({maze_.tiling->rooms()[side.rooms[0]].centre,
                                     maze_.tiling->rooms()[side.rooms[1]].centre});
                else if (kind_ == MazeKind::NoOuterWall && side.door != maze::Tiling::none && !isOpen)
                    lines.push_back(side.line);
            }
        }
        if (kind_ == MazeKind::Roads) {
            for (const Point end : {maze_.start, maze_.goal})
                lines.push_back({spotOf(maze_, end), {doorOf(end, 0.7).x(), doorOf(end, 0.7).y()}});
            const double width = within(0.45, 0.62);
            stroke(lines, ink, width + 0.1, Qt::RoundCap);
            stroke(lines, colour(0, 0.35, 0.9, 1), width, Qt::RoundCap);
        } else if (kind_ == MazeKind::Hollow) {
            const double width = within(0.22, 0.32);
            const QColor paper = image_.pixelColor(0, 0);
            stroke(lines, ink, width, Qt::SquareCap);
            stroke(lines, paper, width - 3.2 / pitch_, Qt::SquareCap);
        } else {
            const double width =
                std::max(1.5 / pitch_, within(0.06, kind_ == MazeKind::NoOuterWall ? 0.4 : 0.2));
            stroke(lines, ink, width,
                   kind_ == MazeKind::Round || kind_ == MazeKind::Hex ? Qt::RoundCap : Qt::SquareCap);
        }
        if (kind_ == MazeKind::NoOuterWall)
            return;
        QFont font;
        font.setPixelSize(20);
        font.setBold(true);
        painter_.save();
        painter_.setPen(ink);
        painter_.setFont(font);
        painter_.translate(maze_.tiling->extent().x / 2, -3);
        painter_.scale(0.04, 0.04);
        painter_.drawText(QRectF(-200, -20, 400, 40), Qt::AlignCenter,
                          "Puzzle " + QString::number(rng_.between(1, 99)));
        painter_.restore();
    }

    void drawMouse(QPointF centre) {
        painter_.setPen(QPen(Qt::black, 0.05));
        painter_.setBrush(QColor(160, 160, 165));
        for (const double side : {-0.55, 0.55})
            painter_.drawEllipse(centre + QPointF(side, -0.6), 0.36, 0.36);
        painter_.drawEllipse(centre, 0.7, 0.7);
        painter_.setBrush(QColor(240, 110, 170));
        painter_.drawEllipse(centre + QPointF(0, 0.25), 0.12, 0.1);
        painter_.setBrush(Qt::black);
        for (const double side : {-0.27, 0.27})
            painter_.drawEllipse(centre + QPointF(side, -0.12), 0.06, 0.06);
    }

    void drawCheese(QPointF centre) {
        painter_.setPen(QPen(Qt::black, 0.05));
        painter_.setBrush(QColor(250, 200, 30));
        painter_.drawPolygon(
            QPolygonF({{-0.8, 0.6}, {-0.65, -0.7}, {0.75, -0.45}, {0.8, 0.6}}).translated(centre));
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(QColor(215, 140, 20));
        for (const QPointF hole : {QPointF(-0.3, 0.2), QPointF(0.1, -0.15), QPointF(0.4, 0.3)})
            painter_.drawEllipse(centre + hole, 0.12, 0.12);
    }

    void drawEnds() {
        const bool isDull = kind_ == MazeKind::DullMarks;
        const std::array inks{isDull ? QColor(60, 85, 130) : QColor(30, 190, 50),
                              isDull ? QColor(150, 75, 65) : QColor(220, 30, 35)};
        const std::array ends{maze_.start, maze_.goal};
        if (kind_ == MazeKind::Touching || kind_ == MazeKind::Roads) {
            const double beyond = kind_ == MazeKind::Roads ? within(1.3, 1.7) : within(0.45, 0.7);
            drawMouse(doorOf(maze_.start, beyond));
            drawCheese(doorOf(maze_.goal, beyond));
        }
        painter_.setPen(Qt::NoPen);
        for (std::size_t i = 0; i < ends.size(); ++i) {
            const QPointF room = asPoint(spotOf(maze_, ends[i]));
            painter_.setBrush(inks[i]);
            if (kind_ == MazeKind::Decorated)
                painter_.drawEllipse(QPointF(i == 0 ? maze_.tiling->extent().x + 0.5 : -0.5, -3), 0.7, 0.7);
            else if (kind_ == MazeKind::ThinMarks)
                painter_.drawRect(QRectF(room - QPointF(0.08, 0.38), QSizeF(0.16, 0.76)));
            else if (isDull || kind_ == MazeKind::NoOuterWall)
                painter_.drawRect(QRectF(room - QPointF(0.3, 0.3), QSizeF(0.6, 0.6)));
        }
    }

    /// Lays the page on a table, in perspective, under uneven light and the hard shadow of a phone.
    void photograph(int height) {
        const int width = height * 3 / 4;
        QImage photo(width, height, QImage::Format_RGB32);
        const QColor wood = QColor::fromHsvF(0.08F, static_cast<float>(within(0.2, 0.7)),
                                             static_cast<float>(within(0.3, 0.72)));
        photo.fill(wood);
        QPolygonF corners;
        const double lean = within(0, 0.07);
        for (const QPointF corner : {QPointF(0.09 + lean, 0.08), QPointF(0.91 - lean, 0.08),
                                     QPointF(0.93, 0.92), QPointF(0.07, 0.92)})
            corners.append(
                {(corner.x() + within(-0.04, 0.04)) * width, (corner.y() + within(-0.04, 0.04)) * height});
        QTransform view;
        const QRectF page = image_.rect();
        QTransform::quadToQuad(
            QPolygonF({page.topLeft(), page.topRight(), page.bottomRight(), page.bottomLeft()}), corners,
            view);
        painter_.begin(&photo);
        painter_.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter_.setPen(QPen(wood.darker(125), height / 200.0));
        for (int y = 0; y < height; y += height / 45)
            painter_.drawLine(0, y, width, y + height / 30);
        painter_.setTransform(view);
        painter_.drawImage(0, 0, image_);
        painter_.resetTransform();
        QLinearGradient light(0, 0, width, within(0, height));
        light.setColorAt(0, QColor(60, 40, 0, 20));
        light.setColorAt(1, QColor(30, 20, 0, rng_.between(50, 100)));
        painter_.fillRect(photo.rect(), light);
        painter_.translate(within(0.4, 0.65) * width, within(0.45, 0.7) * height);
        painter_.rotate(within(-25, 25));
        painter_.fillRect(0, 0, height, height, QColor(0, 0, 15, rng_.between(80, 145)));
        painter_.end();
        for (uchar& byte : std::span(photo.bits(), photo.sizeInBytes()))
            byte = static_cast<uchar>(std::clamp(byte + static_cast<int>(rng_.next() % 11) - 5, 0, 255));
        const QPointF middle = page.center();
        pitch_ = std::max(QLineF(view.map(middle), view.map(middle + QPointF(pitch_, 0))).length(),
                          QLineF(view.map(middle), view.map(middle + QPointF(0, pitch_))).length());
        toPicture_ *= view;
        image_ = photo;
    }

    MazeKind kind_;
    Rng rng_;
    Maze maze_;
    double pitch_ = 0;
    QImage image_;
    QTransform toPicture_;
    QPainter painter_;
};

double distanceToLine(Spot spot, const std::vector<Spot>& line) {
    double least = std::numeric_limits<double>::max();
    for (std::size_t i = 1; i < line.size(); ++i) {
        const Spot way = line[i] - line[i - 1];
        const Spot off = spot - line[i - 1];
        const double along = std::clamp(
            (off.x * way.x + off.y * way.y) / std::max(1e-9, way.x * way.x + way.y * way.y), 0.0, 1.0);
        least = std::min(least, lengthOf(off - way * along));
    }
    return least;
}

} // namespace

HardMaze drawHardMaze(MazeKind kind, std::uint64_t seed, int photoHeight) {
    return MazeArtist(kind, seed).draw(photoHeight);
}

Answer answerHardMaze(const HardMaze& maze) {
    const maze::Understanding found = maze::understand(loadRaster(maze.file));
    if (!found.doubt.empty())
        return Answer::Refused;
    const Maze read = placeEnds(found.plan).maze;
    const maze::Route route = routeOf(read);
    if (route.empty())
        return Answer::Refused;
    const std::vector<Spot> line = maze::Projection::of(found.lattice, read.cells).lineOf(read, route);
    const auto isNearAnEnd = [&](Spot spot) {
        // A route may go on through the mouse or the cheese at the end of a road.
        return std::min(lengthOf(spot - maze.route.front()), lengthOf(spot - maze.route.back())) <
               3.2 * maze.pitch;
    };
    const bool passesAll = std::ranges::all_of(
        maze.route,
        [&](Spot room) { // An opening may be as wide as two corridors, and its room is then only clipped.
            const bool isEnd =
                std::min(lengthOf(room - maze.route.front()), lengthOf(room - maze.route.back())) == 0;
            return distanceToLine(room, line) < (isEnd ? 1 : 0.62) * maze.pitch;
        });
    const bool keepsToIt = std::ranges::all_of(line, [&](Spot spot) {
        return isNearAnEnd(spot) || distanceToLine(spot, maze.route) < 0.62 * maze.pitch;
    });
    return passesAll && keepsToIt ? Answer::Right : Answer::False;
}

} // namespace parlor::test
