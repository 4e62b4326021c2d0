#include "core/maze/picture/marks.h"

#include "core/maze/picture/shades.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <tuple>

namespace parlor::maze {
namespace {

constexpr int hueCount = 6;
// A tint is 0 for grey, 1 to 6 for the hues when faint, and 7 to 12 when strong.
constexpr int firstStrongTint = 1 + hueCount;
using TintCounts = std::array<std::int64_t, firstStrongTint + hueCount>;

std::uint8_t tintOf(Argb colour) {
    constexpr int faintChroma = 24;
    constexpr int strongChroma = 90;
    const int red = redOf(colour);
    const int green = greenOf(colour);
    const int blue = blueOf(colour);
    const auto [least, most] = std::minmax({red, green, blue});
    const int chroma = most - least;
    if (chroma < faintChroma)
        return 0;
    // The usual hexagon, in sixths of a turn times the chroma.
    const int turn = most == red     ? hueCount * chroma + green - blue
                     : most == green ? 2 * chroma + blue - red
                                     : 4 * chroma + red - green;
    const int hue = (turn + chroma / 2) / chroma % hueCount;
    return static_cast<std::uint8_t>(hue + (chroma < strongChroma ? 1 : firstStrongTint));
}

/// If most of a class of pixels is coloured, strikes its main hues from those that may be annotations.
void strikeMainHues(const TintCounts& counts, bool faintCounts, std::array<bool, hueCount>& isAnnotation) {
    constexpr int mainHueRatio = 10;
    const std::int64_t all = std::reduce(counts.begin(), counts.end());
    const std::int64_t coloured =
        std::reduce(counts.begin() + (faintCounts ? 1 : firstStrongTint), counts.end());
    for (int hue = 0; hue < hueCount && 2 * coloured > all; ++hue) {
        if ((counts[firstStrongTint + hue] + (faintCounts ? counts[1 + hue] : 0)) * mainHueRatio > all)
            isAnnotation[hue] = false;
    }
}

/// The compact blots of one hue, largest first, without specks.
std::vector<Blot> findBlots(const Grid<std::uint8_t>& annotations, Hue hue, const Box& vicinity) {
    constexpr int longestAspect = 4;
    constexpr int sparsestFill = 6;
    constexpr int speckRatio = 3;
    const auto value = static_cast<std::uint8_t>(static_cast<int>(hue) + 1);
    std::vector<Blot> blots;
    for (const Region& region : findRegions<std::uint8_t>(annotations, value, 0, Touching::ByCorners)) {
        const Box& box = region.box;
        if (vicinity.overlaps(box) &&
            box.longerSide() <= longestAspect * std::min(box.width(), box.height()) &&
            box.size().area() <= sparsestFill * region.area && 3 * box.longerSide() <= vicinity.longerSide())
            blots.push_back({hue, region});
    }
    std::ranges::stable_sort(blots, std::greater(), [](const Blot& blot) { return blot.region.area; });
    const int largest = blots.empty() ? 0 : blots.front().region.area;
    std::erase_if(blots, [&](const Blot& blot) { return blot.region.area * speckRatio < largest; });
    return blots;
}

} // namespace

Grid<std::uint8_t> findAnnotations(const Raster& picture, Argb ground, const Cells& mask) {
    Grid<std::uint8_t> tints =
        mapPixels(picture, [ground](Argb colour) { return tintOf(layOver(colour, ground)); });
    if (std::ranges::max(tints) < firstStrongTint)
        return {};
    TintCounts dark{};
    TintCounts light{};
    for (int index = 0; index < mask.size().area(); ++index)
        ++(mask[index] == Cell::Wall ? dark : light)[tints[index]];
    std::array<bool, hueCount> isAnnotation{true, true, true, true, true, true};
    // A pen's stroke is strong only at its heart, but paper under a lamp is faintly red all over.
    strikeMainHues(dark, true, isAnnotation);
    strikeMainHues(light, false, isAnnotation);
    for (std::uint8_t& tint : tints) {
        const int hue = tint - firstStrongTint;
        tint = static_cast<std::uint8_t>(hue >= 0 && isAnnotation[hue] ? hue + 1 : 0);
    }
    return tints;
}

Ends findMarks(const Grid<std::uint8_t>& annotations, const Box& vicinity) {
    std::vector<Blot> chosen;
    std::vector<Blot> seconds;
    for (const Hue hue : {Hue::Green, Hue::Red, Hue::Blue, Hue::Yellow, Hue::Magenta, Hue::Cyan}) {
        if (hue == Hue::Yellow)
            chosen.insert(chosen.end(), seconds.begin(), seconds.end());
        const std::vector<Blot> blots =
            chosen.size() < 2 ? findBlots(annotations, hue, vicinity) : std::vector<Blot>();
        // More than two of a kind are a dotted route, or decoration.
        if (blots.empty() || blots.size() > 2)
            continue;
        chosen.push_back(blots.front());
        if (blots.size() == 2)
            seconds.push_back(blots.back());
    }
    chosen.resize(std::min<std::size_t>(chosen.size(), 2));
    std::ranges::stable_sort(chosen, {}, [](const Blot& blot) {
        return std::tuple(blot.hue == Hue::Red, blot.hue != Hue::Green, blot.region.seed.y,
                          blot.region.seed.x);
    });
    Ends marks;
    for (const Blot& blot : chosen) {
        const bool isGoal = marks.start || (chosen.size() == 1 && blot.hue == Hue::Red);
        (isGoal ? marks.goal : marks.start) = blot.region.box.centre();
    }
    return marks;
}

} // namespace parlor::maze
