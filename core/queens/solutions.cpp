#include "core/queens/solutions.h"

#include "core/queens/lines.h"

#include <algorithm>
#include <bit>
#include <set>

namespace parlor::queens {
namespace {

Arrangement imageOf(const Arrangement& rows, int symmetry) {
    const int side = static_cast<int>(rows.size());
    Arrangement image(rows.size());
    for (int x = 0; x < side; ++x) {
        const Point queen = transformed({x, rows[x]}, side, symmetry);
        image[queen.x] = queen.y;
    }
    return image;
}

bool isFirstOfItsFamily(const Arrangement& rows) {
    for (int symmetry = 1; symmetry < symmetryCount; ++symmetry) {
        if (imageOf(rows, symmetry) < rows)
            return false;
    }
    return true;
}

struct Lister {
    Listing listing;
    std::size_t limit;
    const Progress& progress;
    Arrangement rows;
    std::vector<Arrangement> found;

    void fill(const Lines& lines, int x) {
        if (x == lines.side()) {
            if (listing == Listing::All || isFirstOfItsFamily(rows))
                found.push_back(rows);
            return;
        }
        for (RowMask safe = lines.safeRows(x); safe != 0; safe &= safe - 1) {
            if (found.size() >= limit || progress.cancelled())
                return;
            rows[x] = std::countr_zero(safe);
            fill(lines.with({x, rows[x]}), x + 1);
        }
    }
};

} // namespace

std::optional<Arrangement> placeQueens(int side) {
    if (side == 2 || side == 3)
        return std::nullopt;
    // Two staircases of knight's moves, over the odd rows and then the even ones. They share a diagonal only
    // when the side leaves 2 or 3 on division by 6, and moving a few queens mends that.
    Arrangement odd;
    Arrangement even;
    for (int row = 0; row < side; ++row)
        (row % 2 == 1 ? odd : even).push_back(row);
    constexpr int period = 6;
    if (side % period == 2) {
        std::swap(even[0], even[1]);
        std::rotate(even.begin() + 2, even.begin() + 3, even.end());
    } else if (side % period == 3) {
        std::rotate(odd.begin(), odd.begin() + 1, odd.end());
        std::rotate(even.begin(), even.begin() + 2, even.end());
    }
    odd.insert(odd.end(), even.begin(), even.end());
    return odd;
}

Message whyNoPlacement(int side) {
    if (side == 2)
        return Message("Two queens do not fit: on a 2×2 board a queen attacks every other square.");
    return Message("Three queens do not fit: on a 3×3 board the queen of the middle column always attacks a "
                   "whole column, or leaves two squares that lie in one row.");
}

bool isSolution(const Arrangement& rows) {
    const int side = static_cast<int>(rows.size());
    std::vector<bool> row(rows.size());
    std::vector<bool> rising(2 * rows.size());
    std::vector<bool> falling(2 * rows.size());
    for (int x = 0; x < side; ++x) {
        const int y = rows[x];
        if (y < 0 || y >= side || row[y] || rising[x + y] || falling[side + x - y])
            return false;
        row[y] = rising[x + y] = falling[side + x - y] = true;
    }
    return true;
}

int imageCount(const Arrangement& rows) {
    std::set<Arrangement> images;
    for (int symmetry = 0; symmetry < symmetryCount; ++symmetry)
        images.insert(imageOf(rows, symmetry));
    return static_cast<int>(images.size());
}

std::vector<Arrangement> listSolutions(int side, Listing listing, std::size_t limit,
                                       const Progress& progress) {
    Lister lister{listing, limit, progress, Arrangement(side), {}};
    lister.fill(Lines(side), 0);
    return std::move(lister.found);
}

} // namespace parlor::queens
