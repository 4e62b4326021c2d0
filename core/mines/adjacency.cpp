#include "core/mines/adjacency.h"

#include <algorithm>
#include <cstdlib>

namespace parlor::mines {

std::shared_ptr<const Adjacency> Adjacency::of(Size size) {
    thread_local std::shared_ptr<const Adjacency> latest;
    if (!latest || latest->size() != size)
        latest = std::make_shared<const Adjacency>(size);
    return latest;
}

Adjacency::Adjacency(Size size) : size_(size), starts_{0} {
    for (int cell = 0; cell < size.area(); ++cell) {
        for (const Point step : neighbourSteps) {
            if (const Point next = size.pointAt(cell) + step; size.contains(next))
                neighbours_.push_back(size.indexOf(next));
        }
        starts_.push_back(static_cast<int>(neighbours_.size()));
    }
}

int Adjacency::distance(int cell, int other) const {
    const Point apart = size_.pointAt(cell) - size_.pointAt(other);
    return std::max(std::abs(apart.x), std::abs(apart.y));
}

} // namespace parlor::mines
