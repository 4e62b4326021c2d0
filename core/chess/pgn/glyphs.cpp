#include "core/chess/pgn/glyphs.h"

#include <array>
#include <utility>

namespace parlor::chess {
namespace {

/// The first sign of a number is the one that is shown.
constexpr auto glyphSigns = std::to_array<std::pair<std::string_view, int>>(
    {{"!", 1},   {"?", 2},    {"!!", 3},   {"??", 4},   {"!?", 5},   {"?!", 6},   {"‼", 3},   {"⁇", 4},
     {"⁉", 5},   {"⁈", 6},    {"□", 7},    {"=", 10},   {"∞", 13},   {"~", 13},   {"+=", 14}, {"+/=", 14},
     {"⩲", 14},  {"=+", 15},  {"=/+", 15}, {"⩱", 15},   {"±", 16},   {"+/-", 16}, {"∓", 17},  {"-/+", 17},
     {"+-", 18}, {"+−", 18},  {"+–", 18},  {"+--", 18}, {"-+", 19},  {"−+", 19},  {"–+", 19}, {"--+", 19},
     {"⨀", 22},  {"↑", 36},   {"→", 40},   {"=∞", 44},  {"=/∞", 44}, {"⇆", 132},  {"∆", 140}, {"⌓", 142},
     {"N", 146}, {"TN", 146}, {"RR", 145}, {"D", 201}});

constexpr auto resultSigns = std::to_array<std::pair<std::string_view, Result>>({{"1-0", Result::WhiteWins},
                                                                                 {"0-1", Result::BlackWins},
                                                                                 {"1/2-1/2", Result::Draw},
                                                                                 {"*", Result::Unfinished},
                                                                                 {"1–0", Result::WhiteWins},
                                                                                 {"0–1", Result::BlackWins},
                                                                                 {"1:0", Result::WhiteWins},
                                                                                 {"0:1", Result::BlackWins},
                                                                                 {"1-O", Result::WhiteWins},
                                                                                 {"O-1", Result::BlackWins},
                                                                                 {"1/2", Result::Draw},
                                                                                 {"1/2–1/2", Result::Draw},
                                                                                 {"1/2:1/2", Result::Draw},
                                                                                 {"½-½", Result::Draw},
                                                                                 {"½–½", Result::Draw},
                                                                                 {"½:½", Result::Draw},
                                                                                 {"½", Result::Draw},
                                                                                 {"0.5-0.5", Result::Draw}});

template <typename Table>
auto meaningOfSign(const Table& table, std::string_view sign) {
    std::optional<typename Table::value_type::second_type> meaning;
    for (const auto& [spelling, value] : table) {
        if (spelling == sign)
            meaning = value;
    }
    return meaning;
}

} // namespace

std::optional<int> glyphFromSign(std::string_view sign) {
    return meaningOfSign(glyphSigns, sign);
}

std::string signOfGlyph(int glyph) {
    for (const auto& [sign, number] : glyphSigns) {
        if (number == glyph)
            return std::string(sign);
    }
    return '$' + std::to_string(glyph);
}

std::optional<Result> resultFromSign(std::string_view sign) {
    return meaningOfSign(resultSigns, sign);
}

} // namespace parlor::chess
