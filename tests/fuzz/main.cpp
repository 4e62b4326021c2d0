// parlor-fuzz                                   lists the targets
// parlor-fuzz --target=NAME --seeds=FOLDER ...  writes the seeds there; the other arguments are libFuzzer's
// parlor-fuzz-window is the same for the targets that need Qt, whose code would slow the others down.

#include "tests/fuzz/mutations.h"
#include "tests/fuzz/targets.h"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <span>

#ifdef PARLOR_FUZZ_WINDOW
#include "tests/fuzz/window_targets.h"

#include <QApplication>
#include <spdlog/spdlog.h>
#endif

namespace {

const parlor::fuzz::Target* fuzzedTarget = nullptr;

/// Never destroyed: libFuzzer exits from anywhere, with the pages' threads still at work.
const std::vector<parlor::fuzz::Target>& makeTargets([[maybe_unused]] int& count,
                                                     [[maybe_unused]] char** values) {
#ifdef PARLOR_FUZZ_WINDOW
    if (count > 1 && !qEnvironmentVariableIsSet("PARLOR_DATA_DIR"))
        qFatal("Set PARLOR_DATA_DIR, so that your own scores are left alone.");
    qputenv("QT_QPA_PLATFORM", "offscreen");
    spdlog::set_level(spdlog::level::off);
    new QApplication(count, values);
    static const auto* const targets = new std::vector(parlor::fuzz::windowTargets());
#else
    static const auto* const targets = new std::vector(parlor::fuzz::coreTargets());
#endif
    return *targets;
}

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
    const auto& targets = makeTargets(*count, *values);
    const std::span arguments(*values, *count);
    const std::string name = optionAmong(arguments, "--target=");
    const auto found = std::ranges::find(targets, name, &parlor::fuzz::Target::name);
    if (found == targets.end()) {
        for (const auto& target : targets)
            std::puts(target.name.c_str());
        std::exit(name.empty() ? 0 : 2);
    }
    fuzzedTarget = &*found;
    if (const std::string folder = optionAmong(arguments, "--seeds="); !folder.empty()) {
        for (int number = 0; const std::string& seed : fuzzedTarget->seeds())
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
    if (const std::string fault = fuzzedTarget->faultOf({bytes, size}); !fault.empty()) {
        std::fprintf(stderr, "FAULT: %s\n", fault.c_str());
        std::abort();
    }
    return 0;
}
}
#pragma GCC visibility pop
// NOLINTEND(readability-identifier-naming)
