#include "core/common/portability.h"
#include "core/queens/fill.h"

#if PARLOR_X86_DISPATCH
#include <array>
#include <bit>
#include <immintrin.h>
#include <vector>
#endif

// A recursion spends its time on mispredicted branches. Here each column keeps a stack of part-filled boards
// instead, and one pass gives each of them its next queen, packing the survivors together with no branch.
namespace parlor::queens {

#if PARLOR_X86_DISPATCH
namespace {

constexpr int laneCount = 8;
constexpr int boardsInAPass = 256;

/// For each set of lanes, the order that moves them to the front.
constexpr auto packingOrders = [] {
    std::array<std::array<RowMask, laneCount>, 1 << laneCount> orders{};
    for (unsigned lanes = 0; lanes < orders.size(); ++lanes) {
        int packed = 0;
        for (unsigned rest = lanes; rest != 0; rest &= rest - 1)
            orders[lanes][packed++] = std::countr_zero(rest);
    }
    return orders;
}();

struct EightBoards {
    __m256i choices;
    __m256i rows;
    __m256i rising;
    __m256i falling;
};

PARLOR_TARGET_AVX2 inline __m256i loadLanes(const RowMask* from) {
    return _mm256_loadu_si256(reinterpret_cast<const __m256i*>(from));
}

PARLOR_TARGET_AVX2 inline void storeLanes(RowMask* to, __m256i lanes) {
    _mm256_storeu_si256(reinterpret_cast<__m256i*>(to), lanes);
}

PARLOR_TARGET_AVX2 inline __m256i zeroLanes(__m256i lanes) {
    return _mm256_cmpeq_epi32(lanes, _mm256_setzero_si256());
}

/// Boards that wait for a queen in one column. A stack is drained once it holds a pass's worth, so it never
/// holds two; one more vector of room takes the overhang of a store.
struct BoardStack {
    using Masks = std::array<RowMask, 2 * boardsInAPass + laneCount>;

    Masks choices{};
    Masks rows{};
    Masks rising{};
    Masks falling{};
    int size = 0;

    [[nodiscard]] PARLOR_TARGET_AVX2 EightBoards load(int at) const {
        return {loadLanes(&choices[at]), loadLanes(&rows[at]), loadLanes(&rising[at]),
                loadLanes(&falling[at])};
    }

    /// Stores the boards that have a choice left, and returns how many.
    PARLOR_TARGET_AVX2 int storeLive(int at, const EightBoards& boards) {
        constexpr unsigned allLanes = (1U << laneCount) - 1;
        const unsigned live = allLanes ^ _mm256_movemask_ps(_mm256_castsi256_ps(zeroLanes(boards.choices)));
        const __m256i order = loadLanes(packingOrders[live].data());
        storeLanes(&choices[at], _mm256_permutevar8x32_epi32(boards.choices, order));
        storeLanes(&rows[at], _mm256_permutevar8x32_epi32(boards.rows, order));
        storeLanes(&rising[at], _mm256_permutevar8x32_epi32(boards.rising, order));
        storeLanes(&falling[at], _mm256_permutevar8x32_epi32(boards.falling, order));
        return _mm_popcnt_u32(live);
    }
};

/// Gives the top boards of `stack` their lowest choice, and pushes the results on `next`.
PARLOR_TARGET_AVX2 PARLOR_FLATTEN void placeOnePass(BoardStack& stack, BoardStack& next,
                                                    OpenColumn nextColumn) {
    const __m256i safe = _mm256_set1_epi32(static_cast<int>(nextColumn.safe));
    const __m256i gap = _mm256_set1_epi32(nextColumn.gap);
    const int end = stack.size;
    int kept = std::max(0, end - boardsInAPass);
    int pushed = next.size;
    storeLanes(&stack.choices[end], _mm256_setzero_si256());
    for (int at = kept; at < end; at += laneCount) {
        EightBoards boards = stack.load(at);
        const __m256i queen =
            _mm256_and_si256(boards.choices, _mm256_sub_epi32(_mm256_setzero_si256(), boards.choices));
        const __m256i rows = _mm256_or_si256(boards.rows, queen);
        const __m256i rising = _mm256_srlv_epi32(_mm256_or_si256(boards.rising, queen), gap);
        const __m256i falling = _mm256_sllv_epi32(_mm256_or_si256(boards.falling, queen), gap);
        // A lane past the end has no queen, and must come out with no choice.
        const __m256i barred =
            _mm256_or_si256(_mm256_or_si256(rows, zeroLanes(queen)), _mm256_or_si256(rising, falling));
        pushed += next.storeLive(pushed, {_mm256_andnot_si256(barred, safe), rows, rising, falling});
        boards.choices = _mm256_xor_si256(boards.choices, queen);
        kept += stack.storeLive(kept, boards);
    }
    stack.size = kept;
    next.size = pushed;
}

class StackedSearch {
public:
    StackedSearch(std::span<const OpenColumn> columns, const Progress& progress)
        : columns_(columns), progress_(progress), stacks_(columns.size()) {}

    std::uint64_t count() {
        stacks_.front().choices.front() = columns_.front().safe;
        stacks_.front().size = 1;
        for (std::size_t column = 0; column < columns_.size(); ++column)
            drain(column, 1);
        return solutions_;
    }

private:
    /// Works until the column's stack holds fewer than `enough` boards.
    void drain(std::size_t column, int enough) {
        BoardStack& stack = stacks_[column];
        if (column + 1 == columns_.size()) {
            solutions_ += stack.size;
            stack.size = 0;
        }
        while (stack.size >= enough && !progress_.cancelled()) {
            placeOnePass(stack, stacks_[column + 1], columns_[column + 1]);
            drain(column + 1, boardsInAPass);
        }
    }

    std::span<const OpenColumn> columns_;
    const Progress& progress_;
    std::vector<BoardStack> stacks_;
    std::uint64_t solutions_ = 0;
};

} // namespace
#endif

std::uint64_t countFillingsInVectors(std::span<const OpenColumn> columns, const Progress& progress) {
#if PARLOR_X86_DISPATCH
    if (cpuHasAvx2() && columns.size() >= 2)
        return StackedSearch(columns, progress).count();
#endif
    return countFillings(columns, progress);
}

} // namespace parlor::queens
