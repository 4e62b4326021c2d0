#include "core/base/message.h"

#include <utility>

namespace parlor {

Message Message::verbatim(std::string text) {
    Message message;
    message.verbatim_ = std::move(text);
    return message;
}

Message Message::numeral(std::string english) {
    Message message = verbatim(std::move(english));
    message.phrase_.isNumeral = true;
    return message;
}

Message Message::list(const std::vector<Message>& items) {
    Message joined;
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (i == 0)
            joined = items[i];
        else if (i + 1 == items.size())
            joined = Message("%1 and %2", joined, items[i]);
        else
            joined = Message::inContext("items of a list", "%1, %2", joined, items[i]);
    }
    return joined;
}

Message Message::sentences(const std::vector<Message>& items) {
    Message joined;
    for (const Message& item : items) {
        if (!item.empty())
            joined = joined.empty() ? item
                                    : Message::inContext("one sentence after another", "%1 %2", joined, item);
    }
    return joined;
}

Message Message::at(int line, int column) const {
    Message placed = *this;
    placed.line_ = line;
    placed.column_ = column;
    return placed;
}

std::string Message::text(const Translator& translate) const {
    if (phrase_.isNumeral && translate)
        return translate({.pattern = verbatim_.c_str(), .isNumeral = true});
    if (phrase_.pattern == nullptr)
        return verbatim_;
    const std::string pattern = translate ? translate(phrase_) : phrase_.english();
    std::string result;
    // One pass, so that a "%2" inside an argument stays as the user wrote it.
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const int slot = pattern[i] == '%' && i + 1 < pattern.size() ? pattern[i + 1] - '1' : -1;
        if (slot >= 0 && slot < 9 && std::cmp_less(slot, arguments_.size())) {
            result += arguments_[slot].text(translate);
            ++i;
        } else {
            result += pattern[i];
        }
    }
    return result;
}

Message Message::withPlace() const {
    if (line_ > 0 && column_ > 0)
        return Message("Line %1, column %2: %3", line_, column_, *this);
    if (line_ > 0)
        return Message("Line %1: %2", line_, *this);
    if (column_ > 0)
        return Message("Column %1: %2", column_, *this);
    return *this;
}

InputError::InputError(Message message)
    : message_(std::move(message)), english_(message_.withPlace().text()) {}

} // namespace parlor
