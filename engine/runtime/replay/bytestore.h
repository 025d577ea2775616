#pragma once

#include "crashsignals.h"
#include "guarded.h"

#include <QTemporaryFile>

#include <optional>
#include <string>

namespace tickwork {

/// For a process that has crashed: takes a lock for good, unless it stays taken for about a second.
template <typename T>
T* seizeLock(Guarded<T>& guarded)
{
    for (int attempt = 0; attempt < 1000; ++attempt, os::safely::nap()) {
        if (T* value = guarded.trySeize())
            return value;
    }
    return nullptr;
}

/// Bytes that only grow, for any thread. The newest are in memory, and the rest in a temporary file.
class ByteStore {
public:
    /// Never touches the disk. Returns where the bytes start.
    std::int64_t append(std::string_view bytes);
    std::int64_t size();
    /// Throws a UserError if the temporary file fails.
    std::string read(std::int64_t offset, std::int64_t length);
    /// Moves what is in memory to the file, if there is much of it. If the file fails, all stays in memory from then
    /// on, and this returns the cause.
    std::optional<QString> spool();
    std::int64_t sizeInMemory()
    {
        return m_memory.with([](const Memory& memory) { return std::ssize(memory.bytes); });
    }

    struct Remains {
        int file;
        std::int64_t inFile;
        std::string_view inMemory;
    };
    /// As Recording::seize.
    std::optional<Remains> seize();

private:
    struct Memory {
        std::int64_t offset = 0;
        std::string bytes;
        /// The handle of the temporary file.
        int file = -1;
    };

    Guarded<Memory> m_memory;
    struct Disk {
        std::optional<QTemporaryFile> file;
        std::optional<QString> problem;
    };
    Guarded<Disk> m_disk;
};

} // namespace tickwork
