#include "app/cli/common/command.h"
#include "app/cli/common/input.h"
#include "core/maze/generator.h"
#include "core/maze/moving_ai.h"
#include "core/maze/picture/drawing.h"
#include "core/maze/picture/understanding.h"
#include "core/maze/search/shortest_routes.h"
#include "core/maze/shaped/stencil.h"
#include "core/maze/sheet.h"
#include "core/maze/text_grid.h"
#include "widgets/io/files.h"
#include "widgets/io/pdf.h"
#include "widgets/io/pictures.h"
#include "widgets/io/sketches.h"

#include <QFileInfo>

#include <algorithm>
#include <optional>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace parlor::maze {
namespace {

using cli::Arguments;
using cli::Status;

/// A maze file, with the picture if it is one.
struct MazeFile {
    Understanding found;
    std::optional<Raster> picture;
    /// For a picture that Parlor drew.
    std::optional<Projection> projection;
};

MazeFile readMazeFile(std::string_view bytes, const Arguments& arguments) {
    constexpr int highestThreshold = 255;
    Corrections corrections;
    if (arguments.has("--threshold"))
        corrections.threshold = arguments.integer("--threshold", 0, highestThreshold);
    if (arguments.has("--walls"))
        corrections.walls = arguments.choiceOf<WallTone>("--walls", wallToneNames);
    if (arguments.has("--size"))
        corrections.reducedSize = arguments.size("--size", shortestGeneratedSide, longestSide);
    corrections.usesPixels = arguments.has("--pixels");
    corrections.keepsMargin = arguments.has("--keep-margin");

    MazeFile file;
    const bool isCorrected = corrections.threshold || corrections.walls || corrections.reducedSize ||
                             corrections.usesPixels || corrections.keepsMargin;
    if (const std::string note = isCorrected ? "" : noteIn(bytes, textByteLimit); !note.empty()) {
        NotedMaze noted = readNote(note);
        file.found.plan = std::move(noted.plan);
        if (arguments.has("--draw") && looksLikePicture(bytes)) {
            file.picture = loadRaster(bytes);
            file.projection = noted.projection
                                  ? noted.projection
                                  : Projection::of(understand(*file.picture).lattice, file.found.plan.cells);
        }
    } else if (looksLikePicture(bytes)) {
        file.picture = loadRaster(bytes);
        file.found = understand(*file.picture, corrections, cli::ProgressBar().progress());
        if (!arguments.has("--draw"))
            file.picture.reset();
    } else {
        file.found.plan = readText(bytes);
        if (corrections.reducedSize && !file.found.plan.tiling)
            file.found.plan = resample(file.found.plan, *corrections.reducedSize);
    }
    return file;
}

void printGrid(const Cells& cells, const Arguments& arguments) {
    const std::string text = writeGrid(cells);
    if (!arguments.json()) {
        cli::print(text);
        return;
    }
    Json json = Json::object();
    json["width"] = cells.width();
    json["height"] = cells.height();
    json["rows"] = splitWords(text);
    cli::printJson(json);
}

void printMaze(const Maze& maze, const Arguments& arguments) {
    if (!maze.tiling)
        printGrid(maze.cells, arguments);
    else if (arguments.json())
        cli::printJson(
            {{"shape", nameIn(shapeNames, maze.tiling->form().shape)}, {"text", titledText(maze, {})}});
    else
        cli::print(titledText(maze, {}));
}

void writeSheets(const QString& path, std::span<const Sheet> sheets, const std::string& title = {}) {
    std::vector<Sketch> pages;
    std::ranges::transform(sheets, std::back_inserter(pages), &Sheet::sketch);
    writeFile(path, encodeSketches(pages, sketchFormatOf(path), sheets.front().note,
                                   QString::fromStdString(title), usualPaper()));
}

Status convertCommand(const Arguments& arguments) {
    constexpr std::array<std::string_view, 1> formats{"text"};
    [[maybe_unused]] const int format = arguments.choice("--format", formats);
    return cli::forEachFile(
        arguments.texts("FILE"), pictureByteLimit, [&](auto& path, std::string_view bytes) {
            const Understanding found = readMazeFile(bytes, arguments).found;
            if (!found.doubt.empty())
                cli::printWarning(Message("The maze in this picture is unclear. %1", found.doubt), path);
            if (found.plan.tiling)
                printMaze(placeEnds(found.plan).maze, arguments);
            else
                printGrid(found.plan.cells, arguments);
            return Status::Done;
        });
}

PlacedMaze placeGivenEnds(Understanding& found, const Arguments& arguments) {
    Ends& ends = found.plan.marks;
    const Ends given{arguments.has("--start") ? std::optional(arguments.point("--start")) : std::nullopt,
                     arguments.has("--goal") ? std::optional(arguments.point("--goal")) : std::nullopt};
    if (found.plan.tiling && (given.start || given.goal))
        throw InputError(Message(
            "Only a grid has positions. Change the Start and End lines of this maze's text instead."));
    if (!found.doubt.empty() && !(given.start && given.goal))
        throw InputError(Message("The maze in this picture is unclear. %1 Give its ends in pixels, with "
                                 "--pixels --start x,y --goal x,y, or click them in the window.",
                                 found.doubt));
    // An end that is given takes the place of the nearer of those that were found.
    if (const auto one = given.start ? given.start : given.goal;
        one && ends.start && ends.goal && found.endsFrom == EndsFrom::Openings &&
        (distanceBetween(*one, *ends.start) < distanceBetween(*one, *ends.goal)) != given.start.has_value())
        std::swap(ends.start, ends.goal);
    ends = {given.start ? given.start : ends.start, given.goal ? given.goal : ends.goal};
    const Size size = found.plan.cells.size();
    try {
        return placeEnds(std::move(found.plan));
    } catch (const InputError& error) {
        if (!found.lattice || found.lattice->columns.back() == size.width)
            throw;
        throw InputError(
            Message("%1 To give positions in pixels rather than cells, add --pixels.", error.message()));
    }
}

Json describeRoute(const Maze& maze, const Route& route, Movement movement) {
    Json json = Json::object();
    json["length"] = movement == Movement::FourWays ? Json(route.size() - 1) : Json(lengthOf(route));
    json["route"] = Json::array();
    for (const Point cell : route)
        json["route"].push_back(maze.tiling ? Json(maze.tiling->roomAt(cell)) : toJson(cell));
    return json;
}

Status solveFile(const std::string& path, std::string_view bytes, const Arguments& arguments) {
    MazeFile file = readMazeFile(bytes, arguments);
    const auto [maze, endsFrom] = placeGivenEnds(file.found, arguments);
    if (endsFrom == EndsFrom::Guess)
        cli::printWarning(Message("No marks or openings show both ends, so %1 and %2 were taken. --start and "
                                  "--goal choose others.",
                                  toText(maze.start), toText(maze.goal)),
                          path);
    const Movement movement =
        arguments.has("--diagonal") && !maze.tiling ? Movement::EightWays : Movement::FourWays;
    const std::vector<Route> routes =
        findRoutes(maze, arguments.choiceOf<Algorithm>("--algorithm", algorithmNames), movement,
                   arguments.integer("--paths", 1, mostRoutes), cli::ProgressBar().progress());
    if (arguments.has("--draw")) {
        const QString target = QString::fromStdString(arguments.text("--draw"));
        if (file.picture) {
            const Projection projection =
                file.projection ? *file.projection : Projection::of(file.found.lattice, maze.cells);
            writeFile(target, encodeRaster(drawOver(*file.picture, projection, maze, routes),
                                           pictureFormatOf(target)));
        } else if (maze.tiling || target.endsWith(".svg", Qt::CaseInsensitive) ||
                   target.endsWith(".pdf", Qt::CaseInsensitive)) {
            writeSheets(target, std::array{sheetOf(maze, routes)});
        } else {
            writeFile(target, encodeRaster(drawMaze(maze, routes, comfortableScale(maze.cells.size())),
                                           pictureFormatOf(target)));
        }
    }
    for (const Route& route : routes) {
        if (arguments.json())
            cli::printJson(describeRoute(maze, route, movement));
        else
            cli::printLine(formatLength(lengthOf(maze, route), movement));
    }
    if (!routes.empty())
        return Status::Done;
    cli::printError(Message("There is no route from %1 to %2.", toText(maze.start), toText(maze.goal)), path);
    return Status::NoAnswer;
}

Status solveCommand(const Arguments& arguments) {
#ifdef __GLIBC__
    // Otherwise the holes that a picture's many layers leave in the heap add a third to the peak.
    constexpr int leastMappedBytes = 1 << 20;
    mallopt(M_MMAP_THRESHOLD, leastMappedBytes);
#endif
    return cli::forEachFile(
        arguments.texts("FILE"), pictureByteLimit,
        [&](auto& path, std::string_view bytes) { return solveFile(path, bytes, arguments); });
}

Status answerQuery(const Query& query, Searcher& searcher, const Arguments& arguments) {
    Json json = Json::object();
    std::string line = "error";
    Status status = Status::BadInput;
    if (query.fault.empty()) {
        const auto [route, explored] = searcher.find(query.start, query.goal);
        status = route.empty() ? Status::NoAnswer : Status::Done;
        line = route.empty() ? "none" : formatLength(lengthOf(route), Movement::EightWays);
        json["length"] = route.empty() ? Json() : Json(lengthOf(route));
        json["published"] = query.published;
        json["explored"] = explored;
    } else {
        cli::printError(query.fault, arguments.text("SCENARIO"));
        json["error"] = query.fault.withPlace().text();
    }
    cli::printLine(arguments.json() ? toText(json) : line);
    return status;
}

Status scenariosCommand(const Arguments& arguments) {
    const auto algorithm = arguments.choiceOf<Algorithm>("--algorithm", algorithmNames);
    return cli::forEachFile(arguments.texts("MAP"), pictureByteLimit, [&](auto&, std::string_view mapBytes) {
        const Plan plan = readMazeFile(mapBytes, arguments).found.plan;
        if (plan.tiling)
            throw InputError(Message("A scenario needs a grid for its map."));
        const Cells& map = plan.cells;
        const auto searcher = makeSearcher(map, algorithm, Movement::EightWays);
        return cli::forEachFile(arguments.texts("SCENARIO"), scenarioByteLimit,
                                [&](auto&, std::string_view bytes) {
                                    Status worst = Status::Done;
                                    for (const Query& query : readScenario(bytes, map))
                                        worst = std::max(worst, answerQuery(query, *searcher, arguments));
                                    return worst;
                                });
    });
}

Recipe recipeFrom(const Arguments& arguments) {
    Recipe recipe{arguments.size("--size", shortestGeneratedSide - 1, longestSide),
                  arguments.choiceOf<Generator>("--method", generatorNames),
                  arguments.integer("--loops", 0, 100),
                  arguments.choiceOf<Shape>("--shape", std::span(shapeNames).first(shapeNames.size() - 1))};
    if (arguments.has("--word") || arguments.has("--outline")) {
        recipe.shape = Shape::Outline;
        recipe.stencil = stencilOf(
            arguments.has("--word") ? drawWord(QString::fromStdString(arguments.text("--word")))
                                    : loadRaster(readFile(QString::fromStdString(arguments.text("--outline")),
                                                          pictureByteLimit)));
    }
    const bool isSquare = recipe.shape == Shape::Square;
    if (arguments.has("--cells")) {
        const int across =
            arguments.integer("--cells", isSquare ? 1 : 2, isSquare ? longestSide / 2 : longestShapedSide);
        recipe.setRooms({across, across});
    } else if (!isSquare && Box::of(recipe.rooms()).longerSide() > longestShapedSide) {
        throw InputError(
            Message("Only a square maze may be more than %1 corridors across.", longestShapedSide));
    }
    if (const Size odd{recipe.size.width | 1, recipe.size.height | 1}; isSquare && odd != recipe.size)
        cli::printWarning(
            Message("A maze has odd sides, so %1 was rounded up to %2.", toText(recipe.size), toText(odd)));
    return recipe;
}

/// A PDF has all the pages. In the other formats each is a file, numbered if there are several.
void drawGenerated(const std::vector<Maze>& mazes, const Arguments& arguments) {
    const QString path = QString::fromStdString(arguments.text("--draw"));
    const bool isPdf = sketchFormatOf(path) == SketchFormat::Pdf;
    const Worksheet worksheet{arguments.has("--title") ? arguments.text("--title") : "",
                              arguments.integer("--per-page", 1, mazesPerPageChoices.back()),
                              arguments.has("--answers")};
    std::vector<Sheet> sheets;
    if (isPdf || !worksheet.title.empty() || worksheet.perPage > 1 || worksheet.hasAnswers)
        sheets = layOutWorksheet(mazes, worksheet);
    else
        std::ranges::transform(mazes, std::back_inserter(sheets),
                               [](const Maze& maze) { return sheetOf(maze, std::span<const Route>()); });
    if (isPdf || sheets.size() == 1)
        return writeSheets(path, sheets, worksheet.title);
    for (std::size_t i = 0; i < sheets.size(); ++i)
        writeSheets(QString(path).insert(path.lastIndexOf('.'), QString("-%1").arg(i + 1)),
                    std::span(sheets).subspan(i, 1));
}

Status generateCommand(const Arguments& arguments) {
    const Recipe recipe = recipeFrom(arguments);
    const int count = arguments.integer("--count", 1, mostWorksheetMazes);
    if (arguments.has("--draw"))
        checkWorksheetSize(recipe.size, count);
    Rng rng(arguments.seed());
    std::vector<Maze> mazes;
    for (int made = 0; made < count; ++made) {
        Maze maze = generate(recipe, rng, cli::ProgressBar().progress());
        if (made > 0 && !arguments.json())
            cli::printLine({});
        printMaze(maze, arguments);
        if (arguments.has("--draw"))
            mazes.push_back(std::move(maze));
    }
    if (!mazes.empty())
        drawGenerated(mazes, arguments);
    return Status::Done;
}

std::vector<cli::Option> withPictureOptions(std::vector<cli::Option> options) {
    options.insert(options.end(), {{"--pixels", "", "Make each pixel a cell"},
                                   {"--threshold", "N", "Luma below N, of 255, is dark"},
                                   {"--walls", "dark|light", "Which of the two is wall"},
                                   {"--keep-margin", "", "Let a route go round the outside"},
                                   {"--size", "WxH", "Reduce the maze to this many cells"}});
    return options;
}

} // namespace

cli::Subject commands() {
    const cli::Positional file{"FILE", "A picture, a text grid or a Moving AI map",
                               cli::Positional::Count::OneOrMore};
    const cli::Option algorithm{"--algorithm", "astar|dijkstra|bfs|jps", "How to search", "astar"};
    return {
        "maze",
        "Read, solve and generate mazes",
        {{"convert",
          "Print the grid of cells: # for wall and . for floor",
          {"maze convert maze.png --format text", "maze convert photo.jpg --size 61x61"},
          {file},
          withPictureOptions({{"--format", "text", "What to print", "text"}}),
          convertCommand},
         {"solve",
          "Print the length of the shortest route, in moves",
          {"maze solve maze.png --draw solved.png", "maze solve maze.txt --diagonal --paths 3",
           "maze solve round.png --pixels --start 200,200 --goal 200,10"},
          {file},
          withPictureOptions({{"--start", "x,y", "The start, in place of a mark or an opening"},
                              {"--goal", "x,y", "The goal, likewise"},
                              {"--diagonal", "", "Move in eight directions, without cutting corners"},
                              algorithm,
                              {"--paths", "K", "Print the K shortest routes without loops", "1"},
                              {"--draw", "OUT.png",
                               "Write a PNG or BMP with the routes drawn in; from text, an SVG or PDF too"}}),
          solveCommand},
         {"scenarios",
          "Print the length of each query of a Moving AI scenario",
          {"maze scenarios arena.map arena.map.scen --algorithm jps"},
          {{"MAP", "A Moving AI map"}, {"SCENARIO", "Its .scen file"}},
          {algorithm},
          scenariosCommand},
         {"generate",
          "Print a random maze, with openings at the top and bottom",
          {"maze generate --size 61x61 --seed 7", "maze generate --size 41x21 --method wilson --loops 30",
           "maze generate --shape round --cells 15 --count 8 --per-page 4 --answers --draw sheet.pdf"},
          {},
          {{"--size", "WxH", "In cells, walls included; an even side is rounded up", "61x61"},
           {"--method", "backtracker|prim|kruskal|wilson", "How to carve it", "backtracker"},
           {"--loops", "PERCENT", "How many of the dead ends to open", "0"},
           {"--shape", "square|round|hex|triangle", "The shape of its rooms", "square"},
           {"--word", "TEXT", "Give it the outline of a word"},
           {"--outline", "PICTURE", "Give it the outline of a picture"},
           {"--cells", "N", "Corridors across, in place of --size; for an outline, down"},
           {"--count", "N", "How many to make", "1"},
           {"--draw", "OUT.png|svg|pdf", "Draw them too; several pictures are numbered"},
           {"--title", "TEXT", "A heading for each page"},
           {"--per-page", "N", "Mazes on a page, up to 6", "1"},
           {"--answers", "", "Add pages with the routes"}},
          generateCommand}}};
}

} // namespace parlor::maze
