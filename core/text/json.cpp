#include "core/text/json.h"

#include "core/text/numbers.h"
#include "core/text/text.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace parlor {
namespace {

Message atOffset(const Message& message, std::string_view text, std::size_t offset) {
    const std::string_view before = text.substr(0, offset);
    const auto line = std::ranges::count(before, '\n') + 1;
    // With no line end before it, npos + 1 is 0.
    const std::size_t column = before.size() - (before.rfind('\n') + 1) + 1;
    return message.at(static_cast<int>(line), static_cast<int>(column));
}

/// The quote that closes the one at `start`, or the end of the text. One string can be most of a large save.
std::size_t endOfString(std::string_view text, std::size_t start) {
    for (std::size_t end = text.find('"', start + 1); end < text.size(); end = text.find('"', end + 1)) {
        const std::size_t backslashes = end - 1 - text.find_last_not_of('\\', end - 1);
        if (backslashes % 2 == 0)
            return end;
    }
    return text.size();
}

std::int64_t asInt64(const Json& value, std::string_view what, std::int64_t lowest, std::int64_t highest) {
    // Some programs write 60 as 60.0. Up to here a double holds every whole number.
    constexpr double exactlyHeld = 0x1p53;
    if (value.is_number_float()) {
        const auto number = value.get<double>();
        if (std::abs(number) < exactlyHeld && number == std::trunc(number))
            return asInt64(Json(static_cast<std::int64_t>(number)), what, lowest, highest);
    }
    const bool isHuge =
        value.is_number_unsigned() && !std::in_range<std::int64_t>(value.get<std::uint64_t>());
    if (!value.is_number_integer() || isHuge || value.get<std::int64_t>() < lowest ||
        value.get<std::int64_t>() > highest)
        throw InputError(Message("\"%1\" must be a whole number from %2 to %3.", what, lowest, highest));
    return value.get<std::int64_t>();
}

} // namespace

/// Checked before any value is built: copying a deep value recurses, each key of an object is compared with
/// all before it, and a value takes many times the memory of its text.
void refuseOversizedJson(std::string_view text, ValueLimit limit) {
    constexpr int mostKeys = 10'000;
    constexpr int mostValues = 10'000'000;
    // For each open bracket, the keys so far.
    std::vector<int> keys;
    int values = 1;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char letter = text[i];
        if (letter == '"') {
            i = endOfString(text, i);
            continue;
        }
        const bool opens = letter == '[' || letter == '{';
        if (opens)
            keys.push_back(0);
        else if ((letter == ']' || letter == '}') && !keys.empty())
            keys.pop_back();
        const auto refuse = [&](const Message& message) { throw InputError(atOffset(message, text, i)); };
        if (std::ssize(keys) > jsonNestingLimit)
            refuse(Message("Brackets are nested deeper than the limit of %1.", jsonNestingLimit));
        if (letter == ':' && !keys.empty() && ++keys.back() > mostKeys)
            refuse(Message("This object has too many keys: the limit is %1.", formatGrouped(mostKeys)));
        if (limit == ValueLimit::Usual && (opens || letter == ',') && ++values > mostValues)
            refuse(Message("There are too many values: the limit is %1.", formatGrouped(mostValues)));
    }
}

Json parseJson(std::string_view text, ValueLimit limit) {
    refuseOversizedJson(text, limit);
    try {
        return Json::parse(text);
    } catch (const Json::parse_error& error) {
        if (error.byte > text.size())
            throw InputError(atOffset(Message("The text is cut off before its end."), text, text.size()));
        const std::size_t offset = std::max<std::size_t>(error.byte, 1) - 1;
        throw InputError(
            atOffset(Message("This is not valid JSON at %1.", excerpt(text.substr(offset))), text, offset));
    } catch (const Json::out_of_range&) {
        throw InputError(Message("A number in the JSON is too large."));
    }
}

std::string toText(const Json& json, int indent) {
    return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

const Json& readField(const Json& object, std::string_view key) {
    const auto found = object.find(key);
    if (found == object.end())
        throw InputError(Message("\"%1\" is missing.", key));
    return *found;
}

const Json& readArray(const Json& object, std::string_view key) {
    const Json& value = readField(object, key);
    if (!value.is_array())
        throw InputError(Message("\"%1\" must be a list.", key));
    return value;
}

std::string readString(const Json& object, std::string_view key) {
    return asString(readField(object, key), key);
}

bool readBool(const Json& object, std::string_view key) {
    const Json& value = readField(object, key);
    if (!value.is_boolean())
        throw InputError(Message("\"%1\" must be true or false.", key));
    return value.get<bool>();
}

double readNumber(const Json& object, std::string_view key) {
    const Json& value = readField(object, key);
    if (!value.is_number())
        throw InputError(Message("\"%1\" must be a number.", key));
    return value.get<double>();
}

int readInt(const Json& object, std::string_view key, int lowest, int highest) {
    return asInt(readField(object, key), key, lowest, highest);
}

std::int64_t readInt64(const Json& object, std::string_view key, std::int64_t lowest, std::int64_t highest) {
    return asInt64(readField(object, key), key, lowest, highest);
}

std::uint64_t readUnsigned(const Json& object, std::string_view key) {
    const Json& value = readField(object, key);
    if (value.is_number_unsigned())
        return value.get<std::uint64_t>();
    return asInt64(value, key, 0, std::numeric_limits<std::int64_t>::max());
}

int readChoice(const Json& object, std::string_view key, std::span<const std::string_view> names) {
    const std::string name = readString(object, key);
    std::vector<Message> offered;
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (equalsIgnoringCase(trim(name), names[i]))
            return static_cast<int>(i);
        offered.push_back(Message::verbatim(std::string(names[i])));
    }
    throw InputError(
        Message("\"%1\" is %2, but the choices are %3.", key, excerpt(name), Message::list(offered)));
}

int asInt(const Json& value, std::string_view what, int lowest, int highest) {
    return static_cast<int>(asInt64(value, what, lowest, highest));
}

std::string asString(const Json& value, std::string_view what) {
    if (!value.is_string())
        throw InputError(Message("\"%1\" must be text.", what));
    return value.get<std::string>();
}

Point asPoint(const Json& value, std::string_view what, Size bounds) {
    if (!value.is_array() || value.size() != 2)
        throw InputError(Message("\"%1\" must be a position, written [x, y].", what));
    return {asInt(value[0], what, 0, bounds.width - 1), asInt(value[1], what, 0, bounds.height - 1)};
}

Json toJson(Point cell) {
    return Json::array({cell.x, cell.y});
}

} // namespace parlor
