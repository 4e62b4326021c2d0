#pragma once

#include <string>
#include <string_view>
#include <vector>

// A target is the readers whose names start alike: those of one tab, mostly.
namespace parlor::fuzz {

std::vector<std::string> targetNames();

/// Gives the bytes to each of the target's readers. Returns what went wrong, or nothing: a reader may refuse
/// them only by an InputError with a message, and what it writes it must read back unchanged.
std::string faultOf(std::string_view target, std::string_view bytes);

/// The target's fixtures in tests/data, what its writers make of them, and whatever once broke it.
std::vector<std::string> seedsOf(std::string_view target);

} // namespace parlor::fuzz
