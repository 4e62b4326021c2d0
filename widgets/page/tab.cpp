#include "widgets/page/tab.h"

#include "core/play/statistics.h"
#include "core/text/decoding.h"
#include "widgets/kit/wording.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QLocale>
#include <QRegularExpression>

#include <algorithm>

namespace parlor {

FileSample FileSample::of(const QString& name, std::string_view bytes) {
    FileSample sample;
    sample.extension = QFileInfo(name).suffix().toLower().toStdString();
    sample.bytes = bytes.substr(0, byteLimit);
    sample.text = glanceAtText(sample.bytes);
    return sample;
}

const Tab* findTab(const std::vector<Tab>& tabs, std::string_view id) {
    const auto found = std::ranges::find(tabs, QString::fromUtf8(id), &Tab::id);
    return found == tabs.end() ? nullptr : &*found;
}

QString Tab::formatTime(std::chrono::milliseconds time) const {
    if (!showsHundredths)
        return formatClock(time);
    return formatClock(time) + QLocale().decimalPoint() +
           QString::number(time.count() / 10 % 100).rightJustified(2, '0');
}

QString Tab::titleOfLevel(const QString& level) const {
    if (level.toStdString() == setCategory)
        return QCoreApplication::translate("Tab", "Set board");
    if (level.toStdString() == practiceCategory)
        return QCoreApplication::translate("Tab", "Practice");
    static const QRegularExpression digits("\\d+");
    static const QRegularExpression timesSign("(?<=\\d)x(?=\\d)");
    QStringList labels;
    // With every part ended by a hyphen, one name cannot pass for the start of another.
    const auto asParts = [](QString text) { return text.replace(' ', '-') + '-'; };
    for (QString rest = asParts(level); rest.size() > 1;) {
        const QString number = digits.match(rest).captured();
        QString stored = rest.section('-', 0, 0);
        QString label = QString(stored).replace(timesSign, "×");
        for (const auto& [name, wording] : levelWords) {
            if (const QString whole = QString(name).replace("%1", number); rest.startsWith(asParts(whole))) {
                stored = whole;
                label = QString(wording).replace("%1", number);
                break;
            }
        }
        labels.append(label.left(1).toUpper() + label.mid(1));
        rest = rest.mid(stored.size() + 1);
    }
    return labels.join(" · ");
}

} // namespace parlor
