#include "widgets/kit/wording.h"

#include <QCoreApplication>
#include <QLocale>

namespace parlor {

QString toQString(const Message& message) {
    return QString::fromStdString(message.withPlace().text(translatePhrase));
}

std::string translatePhrase(const Message::Phrase& phrase) {
    if (phrase.isNumeral)
        return localNumeral(phrase.pattern).toStdString();
    // Qt counts in ints, and every language's rule for plurals repeats within a million.
    constexpr std::int64_t period = 1'000'000;
    const std::int64_t size = std::abs(phrase.count);
    const auto count = static_cast<int>(size < period ? size : period + size % period);
    const QString translated = QCoreApplication::translate("core", phrase.pattern, phrase.context,
                                                           phrase.singular != nullptr ? count : -1);
    return translated == QString::fromUtf8(phrase.pattern) ? phrase.english() : translated.toStdString();
}

QString localNumeral(const QString& english) {
    const QLocale locale;
    QStringList parts = english.split('.');
    parts.front().replace(',', locale.groupSeparator());
    return parts.join(locale.decimalPoint());
}

QString fromContent(const std::string& text) {
    const QString own = QString::fromStdString(text);
    return own.contains(QChar()) ? own : QCoreApplication::translate("content", text.c_str());
}

QString formatClock(std::chrono::milliseconds time) {
    const auto seconds = std::chrono::duration_cast<std::chrono::seconds>(time).count();
    const auto twoDigits = [](qint64 number) { return QString::number(number).rightJustified(2, '0'); };
    const QString leading = seconds < 3600
                                ? QString::number(seconds / 60)
                                : QString::number(seconds / 3600) + ':' + twoDigits(seconds / 60 % 60);
    return leading + ':' + twoDigits(seconds % 60);
}

QString plainToolTip(const QString& text) {
    return "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

} // namespace parlor
