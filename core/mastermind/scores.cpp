#include "core/mastermind/scores.h"

#include "core/grid/geometry.h"
#include "core/text/csv.h"
#include "core/text/numbers.h"
#include "core/text/sheet_lines.h"
#include "core/text/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <tuple>

namespace parlor::mastermind {
namespace {

constexpr std::string_view fieldSeparator = " - ";
constexpr std::string_view failureWord = "FAIL";

/// The note may hold separators of its own, so the name ends at the first and the tries follow the last.
std::optional<Result> readResult(std::string_view line, Message& problem) {
    const std::size_t first = line.find(fieldSeparator);
    const std::size_t last = line.rfind(fieldSeparator);
    if (first == last) {
        problem =
            Message("A score has three fields parted by \" - \": the name, anything, and the tries or FAIL.");
        return std::nullopt;
    }
    const std::size_t noteStart = std::min(first + fieldSeparator.size(), last);
    Result result{std::string(trim(line.substr(0, first))),
                  std::string(trim(line.substr(noteStart, last - noteStart))),
                  {}};
    const std::string_view outcome = trim(line.substr(last + fieldSeparator.size()));
    const std::optional<std::int64_t> tries = parseInteger(outcome);
    if (tries && *tries >= 1 && *tries <= mostTries)
        result.tries = static_cast<int>(*tries);
    if (result.name.empty())
        problem = Message("The name is missing.");
    else if (!result.tries && !equalsIgnoringCase(outcome, failureWord))
        problem =
            Message("%1 is neither FAIL nor a number of tries from 1 to %2.", excerpt(outcome), mostTries);
    else
        return result;
    return std::nullopt;
}

bool hasSeparator(std::string_view text) {
    return text.find(fieldSeparator) != std::string_view::npos;
}

bool isResult(std::string_view line) {
    Message problem;
    return readResult(line, problem).has_value();
}

/// Word processors turn a spaced hyphen into a dash.
std::string withPlainDashes(std::string_view line) {
    constexpr std::string_view dash = " – ";
    if (hasSeparator(line))
        return std::string(line);
    std::string plain;
    for (std::size_t at = line.find(dash); at != std::string_view::npos; at = line.find(dash)) {
        plain.append(line.substr(0, at)).append(fieldSeparator);
        line.remove_prefix(at + dash.size());
    }
    return plain.append(line);
}

/// A spreadsheet has three columns instead, of which the note may hold dashes.
std::string withPlainSeparators(std::string_view line) {
    std::string dashed = withPlainDashes(line);
    if (isResult(dashed))
        return dashed;
    for (const char separator : {'\t', ';', ','}) {
        const std::vector<std::string> fields = splitCsvLine(line, separator);
        if (fields.size() == 3 && !hasSeparator(withPlainDashes(fields[0])))
            return fmt::format("{}", fmt::join(fields, fieldSeparator));
    }
    return dashed;
}

/// In a spreadsheet's file a note may run over several lines. In a line with dashes, a quote is only text.
std::vector<Line> recordsOf(std::string_view text) {
    std::vector<Line> lines = filledLines(text);
    for (const Line& line : lines) {
        const std::size_t quoted =
            std::min({line.text.find(",\""), line.text.find(";\""), line.text.find("\t\"")});
        if (quoted == std::string_view::npos || isResult(withPlainDashes(line.text)))
            continue;
        std::vector<Line> records;
        for (CsvReader reader(text, line.text[quoted]); reader.next();)
            records.push_back({withoutSheetPadding(trim(reader.record())), reader.line()});
        return records;
    }
    return lines;
}

} // namespace

ScoreLog parseScoreLog(std::string_view text) {
    ScoreLog log;
    const std::vector<Line> lines = recordsOf(text);
    for (const Line& line : lines) {
        const std::string plain = onOneLine(withPlainSeparators(line.text));
        const bool isHeading = !hasSeparator(line.text) || startsWithIgnoringCase(plain, "name - ");
        const bool mayBeTitle = &line == &lines.front() && lines.size() > 1 && isHeading;
        Message problem;
        if (std::optional<Result> result = readResult(plain, problem))
            log.results.push_back(std::move(*result));
        else if (!mayBeTitle && !plain.starts_with('#'))
            log.problems.push_back(problem.at(line.number));
    }
    return log;
}

bool looksLikeScoreLog(std::string_view text) {
    constexpr std::size_t sampleBytes = 4096;
    text = text.substr(0, sampleBytes);
    const ScoreLog log = parseScoreLog(text);
    // Three columns of numbers are more likely another game's board.
    const auto hasName = [](const Result& result) { return std::ranges::any_of(result.name, isLetter); };
    const bool hasDashes = hasSeparator(text) || text.find(" – ") != text.npos;
    return (hasDashes || std::ranges::all_of(log.results, hasName)) && !log.results.empty() &&
           log.results.size() >= log.problems.size();
}

bool mayBeScoreLog(std::string_view text) {
    return looksLikeScoreLog(text) || hasSeparator(text);
}

std::vector<KeptScore> scoresOf(const std::vector<Result>& results, std::string_view source) {
    std::vector<KeptScore> scores;
    scores.reserve(results.size());
    for (std::uint64_t key = stableHash("mastermind", source); const Result& result : results)
        scores.push_back({.key = key++,
                          .player = std::string(trim(onOneLine(result.name))),
                          .note = result.note,
                          .facts = {{"tries", result.tries.value_or(failureTries)}}});
    return scores;
}

std::vector<Result> resultsOf(const std::vector<KeptScore>& scores) {
    std::vector<Result> results;
    for (const KeptScore& score : scores) {
        const auto tries = score.facts.find("tries");
        const bool isWin = tries != score.facts.end() && tries->second >= 1 && tries->second <= mostTries;
        results.push_back({score.player, score.note,
                           isWin ? std::optional(static_cast<int>(tries->second)) : std::nullopt});
    }
    return results;
}

bool containsAll(std::vector<Result> whole, std::vector<Result> part) {
    std::ranges::sort(whole);
    std::ranges::sort(part);
    return std::ranges::includes(whole, part);
}

std::vector<Standing> standingsOf(const std::vector<Result>& results) {
    const std::string usualSize = toText(Size{Shape().pegs, Shape().colours});
    std::map<std::pair<std::string, std::string>, Standing> byName;
    for (const Result& result : results) {
        // With no space in the note, npos + 1 is 0.
        const std::string lastWord = toLower(result.note.substr(result.note.rfind(' ') + 1));
        const std::string size = parseSize(lastWord.substr(0, lastWord.find('-'))) ? lastWord : usualSize;
        Standing& standing = byName[{size, toLower(result.name)}];
        standing.size = size;
        if (standing.played++ == 0)
            standing.name = result.name;
        std::ranges::replace(standing.name, '\t', ' ');
        standing.totalTries += result.tries.value_or(failureTries);
        if (result.tries)
            standing.fastest = std::min(*result.tries, standing.fastest.value_or(mostTries));
    }
    std::vector<Standing> standings;
    standings.reserve(byName.size());
    for (auto& [name, standing] : byName)
        standings.push_back(std::move(standing));
    std::ranges::stable_sort(standings, {}, [&](const Standing& standing) {
        return std::tuple(standing.size != usualSize, standing.size, standing.average(),
                          standing.fastest.value_or(failureTries), -standing.played);
    });
    std::map<std::string, int> rows;
    for (Standing& standing : standings)
        standing.position = ++rows[standing.size];
    return standings;
}

bool hasSeveralSizes(const std::vector<Standing>& standings) {
    return !standings.empty() && standings.front().size != standings.back().size;
}

std::vector<std::string> cellsOf(const Standing& standing, bool showsSize) {
    std::vector<std::string> cells{std::to_string(standing.position), standing.name,
                                   standing.fastest ? std::to_string(*standing.fastest) : "-",
                                   std::to_string(standing.played), formatFixed(standing.average(), 2)};
    if (showsSize)
        cells.push_back(standing.size);
    return cells;
}

} // namespace parlor::mastermind
