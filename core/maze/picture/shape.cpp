#include "core/maze/picture/shape.h"

#include <algorithm>

namespace parlor::maze {
namespace {

template <typename Test>
std::vector<Extent> findExtents(int lineCount, int length, const Test& isWanted) {
    std::vector<Extent> extents;
    for (int line = 0; line < lineCount; ++line) {
        Extent extent{line, 0, length - 1};
        while (extent.first <= extent.last && !isWanted(line, extent.first))
            ++extent.first;
        while (extent.last > extent.first && !isWanted(line, extent.last))
            --extent.last;
        if (extent.first <= extent.last)
            extents.push_back(extent);
    }
    return extents;
}

/// How the cells of one kind look from the four edges of the picture.
struct Silhouette {
    Silhouette(const Cells& mask, Cell kind) {
        // A dent shallower than a stroke is only the roughness of a line.
        const int dent = std::max(1, measureStroke(mask, Box::of(mask.size()), kind).usual * 2 / 3);
        const std::vector<Extent> rows = rowExtents(mask, kind);
        if (rows.empty())
            return;
        addSides(rows, mask.width(), dent);
        addSides(columnExtents(mask, kind), mask.height(), dent);
        double area = 0;
        for (const Extent& row : rows) {
            area += row.last - row.first + 1;
            box.add({row.first, row.line, row.last + 1, row.line + 1});
        }
        share = static_cast<double>(std::ranges::count(mask, kind)) / area;
    }

    void addSides(const std::vector<Extent>& extents, int length, int dent) {
        for (const bool fromStart : {true, false}) {
            std::vector<int> depths;
            bool isInNotch = false;
            for (std::size_t i = 0; i < extents.size(); ++i) {
                const int depth = fromStart ? extents[i].first : length - 1 - extents[i].last;
                const int change = i == 0 ? 0 : depth - depths.back();
                notches += static_cast<int>(isInNotch && change <= -dent);
                isInNotch = change >= dent || (isInNotch && change > -dent);
                depths.push_back(depth);
            }
            std::ranges::sort(depths);
            touchesEdge = touchesEdge || depths.front() == 0;
            usualDepth = std::max(usualDepth, depths[depths.size() * 2 / 5]);
        }
    }

    /// An outer wall is unbroken but for its openings; the floor within one has a notch at every side wall.
    [[nodiscard]] bool isOutline() const {
        constexpr int mostOpenings = 4;
        return notches <= mostOpenings;
    }

    Box box;
    int notches = 0;
    /// From the edge of the picture, on the side where that is greatest.
    int usualDepth = 0;
    bool touchesEdge = false;
    /// How much of its own outline it fills.
    double share = 0;
};

} // namespace

Stroke measureStroke(const Cells& mask, const Box& box, Cell kind) {
    constexpr int linesSampled = 128;
    std::vector<int> runs;
    const auto scan = [&](Point at, Point step) {
        for (int length = 0;; at = at + step) {
            if (box.contains(at) && mask[at] == kind) {
                ++length;
                continue;
            }
            if (length > 0)
                runs.push_back(length);
            if (!box.contains(at))
                return;
            length = 0;
        }
    };
    for (int y = box.top; y < box.bottom; y += (box.height() / linesSampled) | 1)
        scan({box.left, y}, {1, 0});
    for (int x = box.left; x < box.right; x += (box.width() / linesSampled) | 1)
        scan({x, box.top}, {0, 1});
    std::ranges::sort(runs);
    return runs.empty() ? Stroke() : Stroke{runs[runs.size() / 4], runs[(runs.size() - 1) / 2]};
}

double wallShareOfRim(const Cells& mask, const Box& box) {
    int walls = 0;
    const auto count = [&](int x, int y) { walls += static_cast<int>(mask[Point{x, y}] == Cell::Wall); };
    for (int x = box.left; x < box.right; ++x) {
        count(x, box.top);
        count(x, box.bottom - 1);
    }
    for (int y = box.top; y < box.bottom; ++y) {
        count(box.left, y);
        count(box.right - 1, y);
    }
    return walls / (2.0 * (box.width() + box.height()));
}

std::vector<Extent> rowExtents(const Cells& mask, Cell kind) {
    return findExtents(mask.height(), mask.width(), [&](int y, int x) { return mask[Point{x, y}] == kind; });
}

std::vector<Extent> columnExtents(const Cells& mask, Cell kind) {
    return findExtents(mask.width(), mask.height(), [&](int x, int y) { return mask[Point{x, y}] == kind; });
}

Box insideOf(const Cells& cells) {
    const auto isInside = [&](int y, int x) { return cells[Point{x, y}] != Cell::Outside; };
    Box inside;
    for (const Extent& row : findExtents(cells.height(), cells.width(), isInside))
        inside.add({row.first, row.line, row.last + 1, row.line + 1});
    return inside;
}

// Whatever lines the picture's edge is either the outer wall or a margin of floor. Dark walls are so much
// the commoner that they win whenever the evidence is even.
bool hasLightWalls(const Cells& mask) {
    constexpr double solidRim = 0.8;
    constexpr double hairlineShare = 0.18;
    constexpr double thinShare = 0.25;
    constexpr double underHalf = 0.42;
    constexpr double overHalf = 0.62;
    const Box whole = Box::of(mask.size());
    const double darkRim = wallShareOfRim(mask, whole);
    // An outer wall is about as thick as the walls within it, and a margin seldom is.
    const auto isRimmedWith = [&](const Silhouette& inner, Cell kind) {
        const Stroke stroke = measureStroke(mask, inner.box, kind);
        return 2 * inner.usualDepth <= 3 * stroke.usual && 3 * inner.usualDepth >= 2 * stroke.narrow;
    };

    if (darkRim > solidRim) {
        const Silhouette light(mask, Cell::Floor);
        if (light.share == 0 || light.share > overHalf)
            return false;
        if (!light.isOutline())
            return !light.touchesEdge &&
                   light.share < (isRimmedWith(light, Cell::Wall) ? hairlineShare : thinShare);
        // Light that reaches the edge through a dark rim is an opening, unless the whole shape is tangent to
        // it.
        return light.touchesEdge ? light.share < thinShare && light.usualDepth > whole.longerSide() / 50
                                 : light.share < thinShare || !isRimmedWith(light, Cell::Wall);
    }
    if (darkRim < 1 - solidRim) {
        const Silhouette dark(mask, Cell::Wall);
        if (dark.box.isEmpty())
            return false;
        const bool lightIsThin =
            2 * measureStroke(mask, whole, Cell::Floor).usual < measureStroke(mask, whole, Cell::Wall).narrow;
        const bool fillsPicture =
            2 * dark.box.width() > whole.width() && 2 * dark.box.height() > whole.height();
        return dark.share > underHalf && fillsPicture && isRimmedWith(dark, Cell::Floor) &&
               (!dark.isOutline() || dark.touchesEdge || lightIsThin) && dark.share < 1;
    }
    return false;
}

} // namespace parlor::maze
