#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

namespace parlor::stocks {

inline constexpr std::size_t columnLimit = 20000;

/// Walks through the rows of decoded text. Unlike splitCsvLine it copies nothing, which a scan of
/// millions of rows needs; so a doubled quote inside a field stays doubled.
class RowCursor {
public:
    /// A space as the separator stands for any run of spaces.
    RowCursor(std::string_view text, char separator) : rest_(text), separator_(separator) {}

    /// Moves to the next row that has anything in it. Throws InputError past columnLimit.
    bool next();

    /// From 1.
    [[nodiscard]] int line() const { return line_; }
    [[nodiscard]] char separator() const { return separator_; }
    /// Without empty fields at the end.
    [[nodiscard]] int fieldCount() const { return static_cast<int>(fields_.size()); }
    /// Unquoted and trimmed; empty where the row has no such column.
    [[nodiscard]] std::string_view field(int column) const {
        return column >= 0 && column < fieldCount() ? fields_[column] : std::string_view();
    }

private:
    void split(std::string_view row);

    std::string_view rest_;
    char separator_;
    int line_ = 0;
    std::vector<std::string_view> fields_;
};

} // namespace parlor::stocks
