#include "formats.h"

namespace tickwork {

const bool hasReaders = true;

RawLog readAnyFormat(LogText& text, const QString& chosenColumn)
{
    if (QStringView(text.start()).trimmed().startsWith('{') ||
        QStringView(text.start()).left(16'384).contains(u"\"CaptureData\""))
        return readCapFrameX(text, chosenColumn);
    if (const std::optional<char> separator = afterburnersSeparator(text.start()))
        return readAfterburner(text, *separator);
    return readTable(text, chosenColumn);
}

} // namespace tickwork
