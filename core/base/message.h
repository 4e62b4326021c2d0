#pragma once

#include <concepts>
#include <cstdint>
#include <exception>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace parlor {

/// A sentence for people, kept as its English pattern and its arguments so that a front end can
/// translate it: `Message("Row %1 has two %2s.", row, digit)`. An argument may be another Message.
class Message {
public:
    /// Only a literal makes a pattern, so users' text can never be taken for one.
    struct Pattern {
        consteval Pattern(const char* literal) : text(literal) {}
        const char* text;
    };
    /// What a translator looks up.
    struct Phrase {
        const char* pattern = nullptr;
        /// Tells apart texts that are alike in English only.
        const char* context = nullptr;
        /// With a count, `pattern` is the English plural and this is the singular.
        const char* singular = nullptr;
        std::int64_t count = 0;
        /// `pattern` is a number as English writes it, such as 1,234.5, and only its signs are to change.
        bool isNumeral = false;

        [[nodiscard]] const char* english() const {
            return singular != nullptr && count == 1 ? singular : pattern;
        }
    };
    using Translator = std::function<std::string(const Phrase& phrase)>;

    Message() = default;

    template <typename... Arguments>
    explicit Message(Pattern pattern, const Arguments&... arguments) : phrase_{pattern.text} {
        (arguments_.push_back(toArgument(arguments)), ...);
    }

    /// A sentence whose wording depends on a number. The number is shown only if it is an argument too:
    /// `Message::plural(left, "%1 mine is left.", "%1 mines are left.", left)`.
    template <typename... Arguments>
    static Message plural(std::integral auto count, Pattern one, Pattern many,
                          const Arguments&... arguments) {
        Message message(many, arguments...);
        message.phrase_.singular = one.text;
        message.phrase_.count = static_cast<std::int64_t>(count);
        return message;
    }

    /// A text that could mean several things: `Message::inContext("a game's result", "Draw")`.
    template <typename... Arguments>
    static Message inContext(Pattern context, Pattern pattern, const Arguments&... arguments) {
        Message message(pattern, arguments...);
        message.phrase_.context = context.text;
        return message;
    }

    /// Text that is shown as it is: a name, a move, a piece of the user's file.
    static Message verbatim(std::string text);
    /// A number that has been written with a decimal point and commas between its thousands.
    static Message numeral(std::string english);
    /// "a", "a and b", "a, b and c".
    static Message list(const std::vector<Message>& items);
    /// The sentences in order, parted by spaces.
    static Message sentences(const std::vector<Message>& items);

    /// The same message with its place in a file. Both count from 1; 0 means unknown.
    [[nodiscard]] Message at(int line, int column = 0) const;
    /// The sentence led by its line and column, where it has them.
    [[nodiscard]] Message withPlace() const;
    [[nodiscard]] int line() const { return line_; }
    [[nodiscard]] int column() const { return column_; }
    [[nodiscard]] bool empty() const { return phrase_.pattern == nullptr && verbatim_.empty(); }

    /// The sentence alone; in English unless a translator is given.
    [[nodiscard]] std::string text(const Translator& translate = {}) const;

private:
    static Message toArgument(const Message& message) { return message; }
    static Message toArgument(std::string_view text) { return verbatim(std::string(text)); }
    static Message toArgument(char letter) { return verbatim(std::string(1, letter)); }
    static Message toArgument(std::integral auto number) { return verbatim(std::to_string(number)); }
    // A fraction needs a stated precision: pass formatDecimal(number, decimals).
    static Message toArgument(std::floating_point auto number) = delete;

    Phrase phrase_;
    std::string verbatim_;
    std::vector<Message> arguments_;
    int line_ = 0;
    int column_ = 0;
};

/// Thrown by every reader for input that it cannot take. Readers build into a temporary, so catching
/// this leaves the caller's state as it was.
class InputError : public std::exception {
public:
    explicit InputError(Message message);

    [[nodiscard]] const Message& message() const { return message_; }
    [[nodiscard]] const char* what() const noexcept override { return english_.c_str(); }

private:
    Message message_;
    std::string english_;
};

} // namespace parlor
