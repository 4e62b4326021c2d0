// The peer: the textbook recursion on three masks, with no symmetry.
#include <cstdint>
#include <iostream>
#include <string>

namespace {

std::uint64_t countPlainly(std::uint32_t all, std::uint32_t rows, std::uint32_t rising,
                           std::uint32_t falling) {
    if (rows == all)
        return 1;
    std::uint64_t count = 0;
    for (std::uint32_t safe = all & ~(rows | rising | falling); safe != 0; safe &= safe - 1) {
        const std::uint32_t queen = safe & (0U - safe);
        count += countPlainly(all, rows | queen, (rising | queen) >> 1, (falling | queen) << 1);
    }
    return count;
}

} // namespace

int main(int argc, char** argv) {
    if (argc != 2)
        return 2;
    std::cout << countPlainly((1U << std::stoi(argv[1])) - 1, 0, 0, 0) << '\n';
}
