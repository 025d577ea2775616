// In place of formats/, in a build without its libraries.
#include "logtext.h"

namespace tickwork {

const bool hasReaders = false;

RawLog readAnyFormat(LogText& /*text*/, const QString& /*chosenColumn*/)
{
    return {};
}

} // namespace tickwork
