#include "core/snake/autopilot/escape.h"

#include <algorithm>
#include <climits>

namespace parlor::snake {
namespace {

/// In cells flooded: a few milliseconds, so that the search fits between two steps of a game.
constexpr int escapeBudget = 1500000;

class EscapeSearch {
public:
    EscapeSearch(const FloorMap& map, std::span<const int> body, int food)
        : map_(map), food_(food), opensAt_(map.size().area(), open), floodMark_(map.size().area()),
          walk_{body.front()}, longest_(walk_) {
        for (std::size_t part = 0; part < body.size(); ++part)
            opensAt_[body[part]] = static_cast<int>(body.size() - part);
    }

    std::vector<int> run() {
        if (search(0, true))
            return walk_;
        // No way out was found, so any long walk will do: the body may yet open one.
        budget_ = escapeBudget / 4;
        return search(0, false) ? walk_ : longest_;
    }

private:
    static constexpr int open = 0;
    static constexpr int walked = INT_MAX;

    struct Room {
        int cells = 0;
        /// The first step at which some part of the body around it has gone.
        int opensAt = walked;
    };

    [[nodiscard]] bool isOpen(int cell) const { return cell != noCell && opensAt_[cell] == open; }

    Room measureRoom(int from) {
        Room room;
        floodMark_[from] = ++floods_;
        queue_.assign(1, from);
        for (std::size_t next = 0; next < queue_.size(); ++next) {
            for (const int beside : map_.exits(queue_[next])) {
                if (beside == noCell || floodMark_[beside] == floods_)
                    continue;
                floodMark_[beside] = floods_;
                if (isOpen(beside))
                    queue_.push_back(beside);
                else
                    room.opensAt = std::min(room.opensAt, opensAt_[beside]);
            }
        }
        room.cells = static_cast<int>(queue_.size());
        budget_ -= room.cells;
        return room;
    }

    /// Steps worth trying: into the largest room first, and along its walls, which wastes least of it.
    std::vector<int> nextSteps(int tailMoves, bool onlyHopeful) {
        std::vector<std::array<int, 3>> ranked;
        for (const int cell : map_.exits(walk_.back())) {
            if (!isOpen(cell))
                continue;
            const Room room = measureRoom(cell);
            const auto exits =
                std::ranges::count_if(map_.exits(cell), [&](int next) { return isOpen(next); });
            if (!onlyHopeful || tailMoves + room.cells + 1 >= room.opensAt)
                ranked.push_back({-room.cells, static_cast<int>(exits), cell});
        }
        std::ranges::sort(ranked);
        std::vector<int> cells;
        cells.reserve(ranked.size());
        for (const auto& step : ranked)
            cells.push_back(step.back());
        return cells;
    }

    /// `tailMoves` is the steps walked, less the one on which the snake eats and its tail stays put.
    bool search(int tailMoves, bool onlyHopeful) {
        if (walk_.size() > longest_.size())
            longest_ = walk_;
        for (const int cell : map_.exits(walk_.back())) {
            if (cell != noCell && !isOpen(cell) && opensAt_[cell] <= tailMoves + 1) {
                walk_.push_back(cell);
                return true;
            }
        }
        for (const int cell : nextSteps(tailMoves, onlyHopeful)) {
            if (budget_ <= 0)
                break;
            opensAt_[cell] = walked;
            walk_.push_back(cell);
            if (search(tailMoves + (cell == food_ ? 0 : 1), onlyHopeful))
                return true;
            walk_.pop_back();
            opensAt_[cell] = open;
        }
        return false;
    }

    const FloorMap& map_;
    int food_;
    /// For the body's cells, how many moves of the tail free them.
    std::vector<int> opensAt_;
    std::vector<int> floodMark_;
    std::vector<int> queue_;
    std::vector<int> walk_;
    std::vector<int> longest_;
    int floods_ = 0;
    int budget_ = escapeBudget;
};

} // namespace

std::vector<int> findEscape(const FloorMap& map, std::span<const int> body, int food) {
    return EscapeSearch(map, body, food).run();
}

} // namespace parlor::snake
