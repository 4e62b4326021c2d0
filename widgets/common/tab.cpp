#include "widgets/common/tab.h"

#include "core/common/decoding.h"
#include "core/common/message.h"

#include <QFileInfo>

namespace parlor {

FileSample FileSample::of(const QString& name, std::string_view bytes) {
    FileSample sample;
    sample.extension = QFileInfo(name).suffix().toLower().toStdString();
    sample.bytes = bytes.substr(0, byteLimit);
    try {
        sample.text = decodeText(sample.bytes, byteLimit);
    } catch (const InputError&) {
        sample.text.clear();
    }
    return sample;
}

} // namespace parlor
