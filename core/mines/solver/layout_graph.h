#pragma once

#include "core/mines/solver/frontier.h"

namespace parlor::mines {

/// Every way to meet the numbers, as paths through a layered graph. Each layer settles how many mines one
/// group holds. Partial layouts that leave the same needs share a node, so the graph stays small while the
/// layouts run to astronomical numbers.
class LayoutGraph {
public:
    enum class Result : std::uint8_t { Built, Impossible, TooTangled };

    struct Node {
        /// The fewest and most mines on the paths to here.
        int fewest = 0;
        int most = 0;
        /// Where this node's tallies lie in a table that has one for each number of mines.
        int tallies = 0;
    };

    struct Edge {
        int from = 0;
        int to = 0;
        int mines = 0;
    };

    Result build(const Frontier& frontier);

    /// The first node is the start and the last the end.
    [[nodiscard]] const std::vector<Node>& nodes() const { return nodes_; }
    /// The edges for the group at `layer` in the frontier's order.
    [[nodiscard]] std::span<const Edge> edges(std::size_t layer) const {
        return {edges_.data() + layerStarts_[layer], edges_.data() + layerStarts_[layer + 1]};
    }
    [[nodiscard]] int tallyCount() const { return tallyCount_; }

private:
    static constexpr int bitsPerNeed = 4;
    static constexpr int needsPerWord = 16;
    static constexpr int wordCount = 3;
    /// The mines still needed by each clue that is partly settled.
    using Needs = std::array<std::uint64_t, wordCount>;

    /// What settling one group does to the needs.
    struct Layer {
        struct Demand {
            int word = 0;
            int shift = 0;
            /// The clue's cells in later groups.
            int roomLeft = 0;
        };
        std::array<Demand, mostNeighbours> demands;
        int demandCount = 0;
        Needs begun{};
        Needs perMine{};
    };

    bool describeLayer(const Frontier& frontier, const Frontier::Group& group, Layer& layer);
    void addLayer(const Layer& layer, int groupSize);
    int findOrAddNode(const Needs& needs);

    std::vector<Node> nodes_;
    std::vector<Edge> edges_;
    std::vector<std::size_t> layerStarts_;
    int tallyCount_ = 0;
    // While building:
    std::vector<Needs> needs_;
    std::vector<Needs> nextNeeds_;
    std::vector<int> hashTable_;
    std::vector<int> slotOfClue_;
    std::vector<int> roomOfClue_;
    std::uint64_t usedSlots_ = 0;
};

} // namespace parlor::mines
