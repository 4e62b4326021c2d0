#pragma once

#include "core/base/message.h"
#include "core/text/numbers.h"

#include <QString>

#include <chrono>

namespace parlor {

/// A core message in the user's language, led by its line and column where it has them.
QString toQString(const Message& message);
/// For core code that words messages itself.
std::string translatePhrase(const Message::Phrase& phrase);

/// A number such as 1,234.5, with the user's signs.
QString localNumeral(const QString& english);

/// A text of the built-in quest or campus in the user's language. A user's own is not found, and stays as it
/// is.
QString fromContent(const std::string& text);

/// "4:07", or "1:04:07" from an hour up.
QString formatClock(std::chrono::milliseconds time);

/// A tooltip that shows `text` as it is. Qt would draw anything that looks like HTML.
QString plainToolTip(const QString& text);

/// "12,345"
inline QString groupedCount(std::size_t count) {
    return toQString(formatGrouped(static_cast<std::int64_t>(count)));
}

} // namespace parlor
