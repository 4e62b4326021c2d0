#pragma once

#include "core/mastermind/code.h"

namespace parlor::mastermind {

/// Feedback as one small number: black × (pegs + 1) + white.
using Reply = std::uint8_t;
inline constexpr int replyLimit = mostPegs * (mostPegs + 1) + 1;
/// How many secrets give each reply to a guess.
using Partition = std::array<int, replyLimit>;

constexpr Reply replyOf(Feedback feedback, int pegs) {
    return static_cast<Reply>(feedback.black * (pegs + 1) + feedback.white);
}
constexpr Feedback feedbackOf(int reply, int pegs) {
    return {reply / (pegs + 1), reply % (pegs + 1)};
}
constexpr Reply winningReply(int pegs) {
    return replyOf({pegs, 0}, pegs);
}

/// Codes stored a column for each peg and each digit, so that compilers score many of them an instruction.
class CodeTable {
public:
    explicit CodeTable(std::span<const Code> codes);

    /// Scores `code` against every code of the table. `replies` is as long as the table.
    void scoreAll(const Code& code, std::span<Reply> replies) const;
    /// `scratch` saves an allocation a call.
    [[nodiscard]] Partition partitionBy(const Code& guess, std::vector<Reply>& scratch) const;

private:
    std::size_t size_;
    std::vector<std::uint8_t> digitAtPeg_;
    std::vector<std::uint8_t> copiesOfDigit_;
};

} // namespace parlor::mastermind
