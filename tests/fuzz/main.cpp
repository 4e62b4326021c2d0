// parlor-fuzz                                   lists the targets
// parlor-fuzz --target=NAME --seeds=FOLDER ...  writes the seeds there; the other arguments are libFuzzer's

#include "tests/fuzz/mutations.h"
#include "tests/fuzz/targets.h"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <span>

namespace {

std::string fuzzedTarget;

std::string optionAmong(std::span<char*> arguments, std::string_view name) {
    for (const std::string_view argument : arguments) {
        if (argument.starts_with(name))
            return std::string(argument.substr(name.size()));
    }
    return {};
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming): the names are libFuzzer's.
#pragma GCC visibility push(default)
extern "C" {

std::size_t LLVMFuzzerMutate(char* bytes, std::size_t size, std::size_t room);

int LLVMFuzzerInitialize(int* count, char*** values) {
    const std::span arguments(*values, *count);
    const std::vector<std::string> names = parlor::fuzz::targetNames();
    fuzzedTarget = optionAmong(arguments, "--target=");
    if (std::ranges::count(names, fuzzedTarget) == 0) {
        for (const std::string& name : names)
            std::puts(name.c_str());
        std::exit(fuzzedTarget.empty() ? 0 : 2);
    }
    if (const std::string folder = optionAmong(arguments, "--seeds="); !folder.empty()) {
        for (int number = 0; const std::string& seed : parlor::fuzz::seedsOf(fuzzedTarget))
            std::ofstream(folder + "/seed-" + std::to_string(++number), std::ios::binary) << seed;
    }
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(char* bytes, std::size_t size, std::size_t room, unsigned seed) {
    const auto mutateString = [](std::string text) {
        constexpr std::size_t growth = 64;
        const std::size_t length = text.size();
        text.resize(length + growth);
        text.resize(LLVMFuzzerMutate(text.data(), length, text.size()));
        return text;
    };
    parlor::Rng rng(seed);
    if (rng.below(4) > 0) {
        const auto json = parlor::fuzz::mutateJson({bytes, size}, rng, mutateString);
        if (json && json->size() <= room)
            return json->copy(bytes, room);
    }
    return LLVMFuzzerMutate(bytes, size, room);
}

int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    if (const std::string fault = parlor::fuzz::faultOf(fuzzedTarget, {bytes, size}); !fault.empty()) {
        std::fprintf(stderr, "FAULT: %s\n", fault.c_str());
        std::abort();
    }
    return 0;
}
}
#pragma GCC visibility pop
// NOLINTEND(readability-identifier-naming)
