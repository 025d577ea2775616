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
    const auto access = m_file.lock();
    QTemporaryFile& file = access->value();
    const QByteArray older = file.seek(offset) ? file.read(length) : QByteArray();
    if (older.size() != length)
        Files::failToRead(file.fileName(), file.errorString());
    return older.toStdString() + recent;
}

void ByteStore::spool()
{
    const auto access = m_file.lock();
    if (m_memory.lock()->bytes.size() < mostBytesInMemory)
        return;
    const Memory moving = m_memory.copy();
    QTemporaryFile& file = *access ? **access : access->emplace(QDir::temp().filePath("tickwork-recording"));
    if (!file.isOpen() && !file.open())
        Files::failToWrite(file.fileTemplate(), file.errorString());
    if (!file.seek(moving.offset) || file.write(moving.bytes.data(), std::ssize(moving.bytes)) < 0 || !file.flush())
        Files::failToWrite(file.fileTemplate(), file.errorString());
    const auto memory = m_memory.lock();
    memory->bytes.erase(0, moving.bytes.size());
    memory->offset += std::ssize(moving.bytes);
}

} // namespace tickwork
