#pragma once

#include <map>
#include <string>
#include <string_view>

namespace parlor::quest {

/// The line on which each value of a valid JSON text begins, which the JSON library does not keep.
class JsonLines {
public:
    explicit JsonLines(std::string_view text);

    /// `path` is like "/stages/2/goal". For one that is not there, the line of its nearest ancestor.
    [[nodiscard]] int lineOf(std::string path) const;

private:
    std::map<std::string, int> lines_;
};

} // namespace parlor::quest
