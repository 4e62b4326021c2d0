#include "core/mastermind/code_table.h"

#include <algorithm>

namespace parlor::mastermind {

CodeTable::CodeTable(std::span<const Code> codes)
    : size_(codes.size()), digitAtPeg_(size_ * mostPegs), copiesOfDigit_(size_ * mostColours) {
    for (std::size_t row = 0; row < size_; ++row) {
        for (int peg = 0; peg < codes[row].length(); ++peg) {
            const std::uint8_t digit = codes[row].digits()[peg];
            digitAtPeg_[peg * size_ + row] = digit;
            ++copiesOfDigit_[digit * size_ + row];
        }
    }
}

void CodeTable::scoreAll(const Code& code, std::span<Reply> replies) const {
    // A shared digit adds 1, and `pegs` more if it is in place. The n-th copy of a digit in `code` is
    // shared if the other code has at least n.
    const auto inPlaceBonus = static_cast<Reply>(code.length());
    std::array<std::uint8_t, mostColours> copiesSoFar{};
    std::ranges::fill(replies, Reply{0});
    for (int peg = 0; peg < code.length(); ++peg) {
        const std::uint8_t digit = code.digits()[peg];
        const std::uint8_t earlierCopies = copiesSoFar[digit]++;
        const std::uint8_t* digits = digitAtPeg_.data() + peg * size_;
        const std::uint8_t* copies = copiesOfDigit_.data() + digit * size_;
        for (std::size_t row = 0; row < replies.size(); ++row) {
            const Reply inPlace = digits[row] == digit ? inPlaceBonus : Reply{0};
            const Reply shared = copies[row] > earlierCopies ? 1 : 0;
            replies[row] = static_cast<Reply>(replies[row] + inPlace + shared);
        }
    }
}

Partition CodeTable::partitionBy(const Code& guess, std::vector<Reply>& scratch) const {
    scratch.resize(size_);
    scoreAll(guess, scratch);
    Partition partition{};
    for (const Reply reply : scratch)
        ++partition[reply];
    return partition;
}

} // namespace parlor::mastermind
