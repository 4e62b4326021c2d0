#include "core/sudoku/solving/band_search.h"

#if PARLOR_X86_DISPATCH
#include <immintrin.h>

namespace parlor::sudoku::bands {
namespace {

/// Two digits in a 256-bit register. PortableLanes says what each function is for.
struct Avx2Lanes {
    using Self = Avx2Lanes;
    static constexpr int digits = 2;

    __m256i value;

    PARLOR_TARGET_AVX2 static Self all(std::uint32_t word) {
        return {_mm256_set1_epi32(static_cast<int>(word))};
    }
    PARLOR_TARGET_AVX2 static Self repeat(const Words& words) {
        return {_mm256_broadcastsi128_si256(_mm_loadu_si128(reinterpret_cast<const __m128i*>(&words)))};
    }
    PARLOR_TARGET_AVX2 static Self onlyDigit(int digit) {
        return {_mm256_cmpeq_epi32(_mm256_set1_epi32(digit), _mm256_setr_epi32(0, 0, 0, 0, 1, 1, 1, 1))};
    }
    PARLOR_TARGET_AVX2 static Self load(const Words* words) {
        return {_mm256_loadu_si256(reinterpret_cast<const __m256i*>(words))};
    }
    PARLOR_TARGET_AVX2 void store(Words* words) const {
        _mm256_storeu_si256(reinterpret_cast<__m256i*>(words), value);
    }
    [[nodiscard]] PARLOR_TARGET_AVX2 Words words() const {
        return std::bit_cast<Words>(_mm256_castsi256_si128(value));
    }

    [[nodiscard]] PARLOR_TARGET_AVX2 bool isZero() const { return _mm256_testz_si256(value, value) != 0; }
    [[nodiscard]] PARLOR_TARGET_AVX2 Self nextBand() const {
        return {_mm256_shuffle_epi32(value, _MM_SHUFFLE(3, 0, 2, 1))};
    }
    [[nodiscard]] PARLOR_TARGET_AVX2 Self previousBand() const {
        return {_mm256_shuffle_epi32(value, _MM_SHUFFLE(3, 1, 0, 2))};
    }
    /// The two digits, swapped.
    [[nodiscard]] PARLOR_TARGET_AVX2 Self otherDigit() const {
        return {_mm256_permute2x128_si256(value, value, 1)};
    }
    [[nodiscard]] PARLOR_TARGET_AVX2 Self without(const Self& other) const {
        return {_mm256_andnot_si256(other.value, value)};
    }

    PARLOR_TARGET_AVX2 Self operator&(const Self& other) const {
        return {_mm256_and_si256(value, other.value)};
    }
    PARLOR_TARGET_AVX2 Self operator|(const Self& other) const {
        return {_mm256_or_si256(value, other.value)};
    }
    PARLOR_TARGET_AVX2 Self operator^(const Self& other) const {
        return {_mm256_xor_si256(value, other.value)};
    }
    PARLOR_TARGET_AVX2 Self operator+(const Self& other) const {
        return {_mm256_add_epi32(value, other.value)};
    }
    PARLOR_TARGET_AVX2 Self operator-(const Self& other) const {
        return {_mm256_sub_epi32(value, other.value)};
    }
    PARLOR_TARGET_AVX2 Self operator*(const Self& other) const {
        return {_mm256_mullo_epi32(value, other.value)};
    }
    PARLOR_TARGET_AVX2 Self operator<<(int bits) const { return {_mm256_slli_epi32(value, bits)}; }
    PARLOR_TARGET_AVX2 Self operator>>(int bits) const { return {_mm256_srli_epi32(value, bits)}; }
};

} // namespace

PARLOR_TARGET_AVX2 PARLOR_FLATTEN std::optional<Solutions> searchWithAvx2(const Board& puzzle, int limit,
                                                                          int patience) {
    Search<Avx2Lanes> search;
    return search.run(puzzle, limit, patience);
}

} // namespace parlor::sudoku::bands
#endif
