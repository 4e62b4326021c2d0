#include "core/mines/solver/layout_graph.h"

#include <algorithm>
#include <bit>
#include <climits>

namespace parlor::mines {
namespace {

/// Together these hold a position to some 400 MiB and a few seconds.
constexpr int mostTallies = 10000000;
constexpr std::size_t mostEdges = 4000000;

} // namespace

LayoutGraph::Result LayoutGraph::build(const Frontier& frontier) {
    nodes_.assign(1, {});
    edges_.clear();
    layerStarts_.assign(1, 0);
    tallyCount_ = 1;
    needs_.assign(1, {});
    slotOfClue_.assign(frontier.clues().size(), -1);
    roomOfClue_.resize(frontier.clues().size());
    usedSlots_ = 0;
    for (const int index : frontier.order()) {
        const Frontier::Group& group = frontier.groups()[index];
        Layer layer;
        if (!describeLayer(frontier, group, layer))
            return Result::TooTangled;
        addLayer(layer, group.cells.count);
        if (needs_.empty())
            return Result::Impossible;
        if (tallyCount_ > mostTallies || edges_.size() > mostEdges)
            return Result::TooTangled;
    }
    return Result::Built;
}

bool LayoutGraph::describeLayer(const Frontier& frontier, const Frontier::Group& group, Layer& layer) {
    std::uint64_t finishedSlots = 0;
    for (const int clue : group.clues) {
        int& slot = slotOfClue_[clue];
        const bool isNew = slot < 0;
        if (isNew) {
            slot = std::countr_one(usedSlots_);
            if (slot >= wordCount * needsPerWord)
                return false;
            usedSlots_ |= 1ULL << slot;
            roomOfClue_[clue] = frontier.clues()[clue].unknownCells;
        }
        const int word = slot / needsPerWord;
        const int shift = slot % needsPerWord * bitsPerNeed;
        if (isNew)
            layer.begun[word] += static_cast<std::uint64_t>(frontier.clues()[clue].mines) << shift;
        layer.perMine[word] += 1ULL << shift;
        roomOfClue_[clue] -= group.cells.count;
        layer.demands[layer.demandCount++] = {word, shift, roomOfClue_[clue]};
        if (roomOfClue_[clue] == 0)
            finishedSlots |= 1ULL << slot;
    }
    usedSlots_ &= ~finishedSlots;
    return true;
}

void LayoutGraph::addLayer(const Layer& layer, int groupSize) {
    constexpr std::uint64_t needMask = (1U << bitsPerNeed) - 1;
    const int firstNew = static_cast<int>(nodes_.size());
    int from = firstNew - static_cast<int>(needs_.size());
    nextNeeds_.clear();
    hashTable_.assign(std::bit_ceil(2 * needs_.size() * (groupSize + 1)), -1);
    for (Needs needs : needs_) {
        for (int word = 0; word < wordCount; ++word)
            needs[word] += layer.begun[word];
        int fewest = 0;
        int most = groupSize;
        for (const auto& [word, shift, roomLeft] : std::span(layer.demands).first(layer.demandCount)) {
            const auto need = static_cast<int>(needs[word] >> shift & needMask);
            fewest = std::max(fewest, need - roomLeft);
            most = std::min(most, need);
        }
        for (int mines = fewest; mines <= most; ++mines) {
            Needs after = needs;
            for (int word = 0; word < wordCount; ++word)
                after[word] -= layer.perMine[word] * static_cast<std::uint64_t>(mines);
            const int to = firstNew + findOrAddNode(after);
            nodes_[to].fewest = std::min(nodes_[to].fewest, nodes_[from].fewest + mines);
            nodes_[to].most = std::max(nodes_[to].most, nodes_[from].most + mines);
            edges_.push_back({from, to, mines});
        }
        ++from;
    }
    for (Node& node : std::span(nodes_).subspan(firstNew)) {
        node.tallies = tallyCount_;
        tallyCount_ = std::min(tallyCount_ + node.most - node.fewest + 1, mostTallies + 1);
    }
    layerStarts_.push_back(edges_.size());
    needs_.swap(nextNeeds_);
}

/// Returns the node's place in the layer being made.
int LayoutGraph::findOrAddNode(const Needs& needs) {
    constexpr std::uint64_t spread = 0x9E3779B97F4A7C15;
    std::uint64_t hash = 0;
    for (const std::uint64_t word : needs)
        hash = (hash + word) * spread;
    const std::size_t mask = hashTable_.size() - 1;
    for (auto probe = static_cast<std::size_t>(hash >> std::countl_zero(std::uint64_t{mask}));; ++probe) {
        int& entry = hashTable_[probe & mask];
        if (entry < 0) {
            entry = static_cast<int>(nextNeeds_.size());
            nextNeeds_.push_back(needs);
            nodes_.push_back({INT_MAX, 0, 0});
            return entry;
        }
        const Needs& known = nextNeeds_[entry];
        if (((known[0] ^ needs[0]) | (known[1] ^ needs[1]) | (known[2] ^ needs[2])) == 0)
            return entry;
    }
}

} // namespace parlor::mines
