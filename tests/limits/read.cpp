// parlor-read READER < FILE   prints what one reader makes of a file, also of those that no command offers.

#include "tests/fuzz/readers.h"

#include <array>
#include <cstdio>

int main(int argc, char* argv[]) {
    if (argc != 2) {
        for (const parlor::fuzz::Reader& reader : parlor::fuzz::readers())
            std::puts(std::string(reader.name).c_str());
        return 2;
    }
    std::string bytes;
    std::array<char, 1 << 16> piece{};
    while (const std::size_t size = std::fread(piece.data(), 1, piece.size(), stdin))
        bytes.append(piece.data(), size);
    try {
        const std::string text = parlor::fuzz::readerNamed(argv[1]).read(bytes);
        std::fwrite(text.data(), 1, text.size(), stdout);
        return 0;
    } catch (const parlor::InputError& error) {
        std::fprintf(stderr, "%s\n", error.message().withPlace().text().c_str());
        return 2;
    }
}
