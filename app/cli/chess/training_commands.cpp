#include "app/cli/chess/commands.h"
#include "app/cli/common/input.h"
#include "core/base/rng.h"
#include "core/chess/engine/opponent.h"
#include "core/chess/human/choice.h"
#include "core/chess/puzzles/puzzle_csv.h"
#include "core/chess/rules/fen.h"
#include "core/chess/rules/notation.h"
#include "core/text/decoding.h"
#include "core/text/numbers.h"
#include "core/text/sheet_lines.h"
#include "core/text/text.h"
#include "widgets/io/files.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace parlor::chess {
namespace {

constexpr std::size_t predictByteLimit = 64 << 20;

/// A FEN, moves from the start, or a FEN and then "moves" and those, as UCI's `position` has them.
Game gameOfLine(std::string_view line) {
    for (const std::string_view word : {"position", "startpos", "fen"})
        line = trim(line.substr(startsWithIgnoringCase(line, word) ? word.size() : 0));
    constexpr std::string_view keyword = "moves";
    const std::size_t split = line.find(keyword);
    const bool hasFen = line.substr(0, line.find(' ')).find('/') != std::string_view::npos;
    Game game(hasFen ? parseFen(line.substr(0, split)) : Position::initial());
    if (split != std::string_view::npos || !hasFen)
        playMoves(game, split == std::string_view::npos ? line : line.substr(split + keyword.size()));
    return game;
}

/// One line of output stands for each item, so that a script can pair them off.
cli::Status reportBadItem(const cli::Arguments& arguments, const Message& message, const std::string& path) {
    cli::printError(message, path);
    if (arguments.json())
        cli::printJson({{"error", message.text()}, {"line", message.line()}});
    else
        cli::printLine("error");
    return cli::Status::BadInput;
}

cli::Status predictLine(const cli::Arguments& arguments, std::string_view line, int rating) {
    const Game game = gameOfLine(line);
    const auto [move, chance] = likeliestMove(game, rating);
    const std::string uci = toUci(game.position(), move);
    if (arguments.json())
        cli::printJson({{"move", move ? Json(uci) : Json()}, {"probability", chance}});
    else
        cli::printLine(uci + '\t' + formatFixed(chance, 4));
    return move ? cli::Status::Done : cli::Status::NoAnswer;
}

cli::Status runPredict(const cli::Arguments& arguments) {
    constexpr int highestFitted = 2800;
    const int rating = arguments.integer("--rating", lowestRating, highestFitted);
    return cli::forEachFile(
        arguments.texts("FILE"), predictByteLimit, [&](const std::string& path, std::string_view bytes) {
            const std::string text = decodeText(bytes, predictByteLimit);
            constexpr int mostLines = 1'000'000;
            constexpr std::size_t longestLine = 64 << 10;
            checkLineLimits(text, mostLines, longestLine);
            cli::Status status = cli::Status::Done;
            for (const Line& line : filledLines(text)) {
                try {
                    status = std::max(status, predictLine(arguments, line.text, rating));
                } catch (const InputError& error) {
                    status = reportBadItem(arguments, error.message().at(line.number), path);
                }
            }
            return status;
        });
}

cli::Status runPuzzles(const cli::Arguments& arguments) {
    const std::vector<std::string_view> themes = knownThemes();
    const std::string_view theme =
        arguments.has("--theme") ? themes[arguments.choice("--theme", themes)] : "";
    const auto count = static_cast<std::size_t>(arguments.integer("--count", 1, 10'000'000));
    std::vector<const Puzzle*> sample;
    for (const Puzzle& puzzle : ourPuzzles()) {
        if (theme.empty() || puzzle.hasTheme(theme))
            sample.push_back(&puzzle);
    }
    if (sample.size() < count && arguments.has("--count"))
        cli::printWarning(Message("The number of such puzzles is only %1.", sample.size()));
    Rng(arguments.seed()).shuffle(sample);
    sample.resize(std::min(sample.size(), count));
    if (!arguments.json())
        cli::print(puzzleCsvHeader());
    for (const Puzzle* puzzle : sample) {
        if (arguments.json())
            cli::printJson({{"id", puzzle->id},
                            {"fen", toFen(puzzle->start)},
                            {"moves", movesAsUci(*puzzle)},
                            {"rating", puzzle->rating},
                            {"themes", puzzle->themes}});
        else
            cli::print(toCsvRow(*puzzle));
    }
    return sample.empty() ? cli::Status::NoAnswer : cli::Status::Done;
}

void printClassified(const cli::Arguments& arguments, const Puzzle& puzzle) {
    const int rating = ratePuzzle(puzzle.start, puzzle.moves);
    const std::vector<std::string> themes = themesOf(puzzle.start, puzzle.moves);
    if (arguments.json())
        cli::printJson({{"id", puzzle.id}, {"rating", rating}, {"themes", themes}});
    else
        cli::printLine(fmt::format("{}\t{}", rating, fmt::join(themes, " ")));
}

cli::Status runClassify(const cli::Arguments& arguments) {
    return cli::forEachPath(arguments.texts("FILE"), [&](const std::string& path) {
        cli::Status status = cli::Status::Done;
        const auto classify = [&](const PuzzleRow& row) {
            try {
                printClassified(arguments, row.puzzle());
            } catch (const InputError& error) {
                status = reportBadItem(arguments, error.message(), path);
            }
        };
        PuzzleCsvReader reader(classify, cli::inputEncoding());
        const auto file = openFile(QString::fromStdString(path));
        for (std::string piece; !(piece = readPiece(*file)).empty();)
            reader.feed(piece);
        reader.finish();
        return status;
    });
}

} // namespace

cli::Command predictCommand() {
    return {"predict",
            "Print the move that a player of some rating is likeliest to make, and its probability",
            {"chess predict positions.txt --rating 1400"},
            {{"FILE", "Lines that are each a FEN, or moves from the start; - for standard input",
              cli::Positional::Count::OneOrMore}},
            {{"--rating", "N", "The player's rating, from 600 to 2800", "1500"}},
            runPredict};
}

cli::Command puzzlesCommand() {
    return {"puzzles",
            "Print a sample of Parlor's puzzles, as CSV with Lichess's columns",
            {"chess puzzles --count 20", "chess puzzles --count 5 --theme fork"},
            {},
            {{"--count", "N", "How many", "10"},
             {"--theme", "THEME", "Only those with this theme, such as fork or mateIn2"}},
            runPuzzles};
}

cli::Command classifyCommand() {
    return {
        "classify",
        "Print a rating and themes for each puzzle, from its FEN and Moves alone",
        {"chess classify puzzles.csv"},
        {{"FILE", "CSV with Lichess's columns, or - for standard input", cli::Positional::Count::OneOrMore}},
        {},
        runClassify};
}

} // namespace parlor::chess
