#include "bytestore.h"

#include "files.h"

#include <QDir>

namespace tickwork {

namespace {
/// Ten minutes of play never touch the disk.
constexpr std::size_t mostBytesInMemory = 256 << 10;
} // namespace

std::int64_t ByteStore::append(std::string_view bytes)
{
    const auto memory = m_memory.lock();
    memory->bytes += bytes;
    return memory->offset + std::ssize(memory->bytes) - std::ssize(bytes);
}

std::int64_t ByteStore::size()
{
    return append({});
}

std::string ByteStore::read(std::int64_t offset, std::int64_t length)
{
    std::string recent;
    {
        const auto memory = m_memory.lock();
        const std::int64_t start = std::max(offset, memory->offset);
        if (offset + length > start)
            recent = memory->bytes.substr(static_cast<std::size_t>(start - memory->offset),
                                          static_cast<std::size_t>(offset + length - start));
    }
    length -= std::ssize(recent);
    if (length == 0)
        return recent;
    const auto disk = m_disk.lock();
    QTemporaryFile& file = disk->file.value();
    const QByteArray older = file.seek(offset) ? file.read(length) : QByteArray();
    if (older.size() != length)
        Files::failToRead(file.fileName(), file.errorString());
    return older.toStdString() + recent;
}

std::optional<QString> ByteStore::spool()
{
    const auto disk = m_disk.lock();
    if (disk->problem || std::cmp_less(sizeInMemory(), mostBytesInMemory))
        return disk->problem;
    const Memory moving = m_memory.copy();
    // Unbuffered, since bytes that are stuck in a buffer on a full disk would make every later read fail.
    QFile& file = disk->file ? *disk->file : disk->file.emplace(QDir::temp().filePath("tickwork-recording"));
    if ((!file.isOpen() && !file.open(QIODevice::ReadWrite | QIODevice::Unbuffered)) || !file.seek(moving.offset) ||
        file.write(moving.bytes.data(), std::ssize(moving.bytes)) != std::ssize(moving.bytes)) {
        // A write that ends early names no cause, but the next one does.
        if (file.isOpen() && file.error() == QFileDevice::NoError)
            file.write("", 1);
        disk->problem = Files::tr("Cannot write %1: %2").arg(QDir::tempPath(), file.errorString());
        return disk->problem;
    }

    const auto memory = m_memory.lock();
    memory->bytes.erase(0, moving.bytes.size());
    memory->offset += std::ssize(moving.bytes);
    memory->file = file.handle();
    return std::nullopt;
}

std::optional<ByteStore::Remains> ByteStore::seize()
{
    const Memory* memory = seizeLock(m_memory);
    return memory ? std::optional(Remains{memory->file, memory->offset, memory->bytes}) : std::nullopt;
}

} // namespace tickwork
