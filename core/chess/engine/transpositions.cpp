#include "core/chess/engine/transpositions.h"

#include <bit>
#include <limits>

namespace parlor::chess {
namespace {

struct PackedTransposition {
    static constexpr unsigned boundMask = 3;
    static constexpr unsigned principalFlag = 4;
    static constexpr unsigned ageShift = 3;
    static constexpr unsigned ageCount = 32;

    std::uint16_t move;
    std::int16_t score;
    std::int16_t evaluation;
    std::uint8_t depth;
    std::uint8_t flags;

    [[nodiscard]] int searchesAgo(unsigned age) const {
        return static_cast<int>((age - (flags >> ageShift)) % ageCount);
    }
};

} // namespace

TranspositionTable::TranspositionTable(int mebibytes)
    : buckets_((static_cast<std::size_t>(std::max(mebibytes, 1)) << 20) / sizeof(Bucket)) {}

void TranspositionTable::beginSearch() {
    age_ = (age_ + 1) % PackedTransposition::ageCount;
}

std::optional<Transposition> TranspositionTable::find(Key key) const {
    for (const Slot& slot : buckets_[bucketIndex(key)].entries) {
        const std::uint64_t data = slot.data.load(std::memory_order_relaxed);
        if ((slot.check.load(std::memory_order_relaxed) ^ data) != key)
            continue;
        const auto packed = std::bit_cast<PackedTransposition>(data);
        return Transposition{Move::fromBits(packed.move),
                             packed.score,
                             packed.evaluation,
                             packed.depth,
                             static_cast<Bound>(packed.flags & PackedTransposition::boundMask),
                             (packed.flags & PackedTransposition::principalFlag) != 0};
    }
    return std::nullopt;
}

void TranspositionTable::store(Key key, Transposition entry) {
    constexpr int depthPerSearchAgo = 4;
    constexpr int depthWorthKeeping = 4;
    auto& entries = buckets_[bucketIndex(key)].entries;
    Slot* target = entries.data();
    int leastWorth = std::numeric_limits<int>::max();
    for (Slot& slot : entries) {
        const std::uint64_t data = slot.data.load(std::memory_order_relaxed);
        const auto old = std::bit_cast<PackedTransposition>(data);
        if ((slot.check.load(std::memory_order_relaxed) ^ data) == key) {
            if (entry.bound != Bound::Exact && old.searchesAgo(age_) == 0 &&
                old.depth >= entry.depth + depthWorthKeeping)
                return;
            if (!entry.move)
                entry.move = Move::fromBits(old.move);
            target = &slot;
            break;
        }
        if (const int worth = old.depth - depthPerSearchAgo * old.searchesAgo(age_) + (data != 0);
            worth < leastWorth) {
            leastWorth = worth;
            target = &slot;
        }
    }
    const unsigned flags = static_cast<unsigned>(entry.bound) |
                           (entry.wasPrincipal ? PackedTransposition::principalFlag : 0) |
                           age_ << PackedTransposition::ageShift;
    const auto data = std::bit_cast<std::uint64_t>(
        PackedTransposition{entry.move.bits(), static_cast<std::int16_t>(entry.score),
                            static_cast<std::int16_t>(entry.evaluation),
                            static_cast<std::uint8_t>(entry.depth), static_cast<std::uint8_t>(flags)});
    target->check.store(key ^ data, std::memory_order_relaxed);
    target->data.store(data, std::memory_order_relaxed);
}

} // namespace parlor::chess
