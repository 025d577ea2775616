#include "buildidentity.h"

#include "hasher.h"
#include "system.h"

#include <QFile>
#include <QSysInfo>

namespace tickwork {

const BuildIdentity& BuildIdentity::ofThisProgram()
{
    static const BuildIdentity identity = [] {
        // Code comes first in the file. Debug information can make the rest too long to read at every start.
        constexpr qint64 mostBytes = 32 << 20;
        QFile file(os::ownProgram());
        auto hash = static_cast<std::uint64_t>(file.size());
        for (bool isOpen = file.open(QIODevice::ReadOnly); isOpen && file.pos() < mostBytes;) {
            const QByteArray block = file.read(1 << 16);
            hash = hashValues(std::span(block.constData(), static_cast<std::size_t>(block.size())), hash);
            isOpen = !block.isEmpty();
        }
        const QStringList platform{QSysInfo::productType(), QSysInfo::productVersion(),
                                   QSysInfo::currentCpuArchitecture()};
        return BuildIdentity{hash, platform.join(' ').toStdString()};
    }();
    return identity;
}

} // namespace tickwork
