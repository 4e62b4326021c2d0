#include "core/snake/autopilot/route.h"

#include <algorithm>

namespace parlor::snake {

Route::Route(const FloorMap& map, std::vector<int> cells, std::span<const int> body)
    : cells_(std::move(cells)), places_(map.size().area(), spare) {
    for (const int cell : body)
        places_[cell] = inBody;
    renumber(0, last());
    for (const int cell : map.floor()) {
        if (isSpare(cell))
            spares_.push_back(cell);
    }
}

void Route::advance(int tail) {
    places_[cells_.front()] = inBody;
    cells_.erase(cells_.begin());
    if (cells_.back() != tail)
        cells_.push_back(tail);
    renumber(0, last());
}

void Route::replace(int after, int before, std::span<const int> between) {
    const auto first = cells_.begin() + after + 1;
    const auto end = cells_.begin() + before;
    for (auto cell = first; cell != end; ++cell)
        places_[*cell] = spare;
    spares_.insert(spares_.end(), first, end);
    if (std::ssize(between) == end - first) {
        std::ranges::copy(between, first);
        renumber(after, before);
    } else {
        cells_.insert(cells_.erase(first, end), between.begin(), between.end());
        renumber(after, last());
    }
    std::erase_if(spares_, [&](int cell) { return !isSpare(cell); });
}

void Route::renumber(int from, int to) {
    for (int place = from; place <= to; ++place)
        places_[cells_[place]] = place;
}

} // namespace parlor::snake
