#pragma once

#include <filesystem>
#include <functional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace parlor::fuzz {

using Seeds = std::set<std::string>;

/// What one run of the fuzzer tries to break.
struct Target {
    std::string name;
    /// Returns what went wrong in reading the bytes, or nothing. A reader may refuse them only by an
    /// InputError with a message, and must take back what it writes.
    std::function<std::string(std::string_view bytes)> faultOf;
    /// Its fixtures in tests/data, what its writers make of them, and whatever once broke it.
    std::function<Seeds()> seeds;
};

/// Runs `read`, and swallows its InputError if that gives a reason.
void allowRefusal(const std::function<void()>& read);

/// One for the readers whose names start alike: those of one tab, mostly.
std::vector<Target> coreTargets();

/// The bytes of a file in tests/data, or of those under a folder there, if no longer than `longest`.
Seeds fixturesIn(const std::filesystem::path& relative, std::size_t longest = std::string::npos);

/// The target without the fuzzer: the first fault among its seeds and some mutations of them, with the input.
std::string faultOnReplay(const Target& target, int mostMutations, int seed);

} // namespace parlor::fuzz
