#pragma once

#include "guarded.h"

#include <QTemporaryFile>

#include <optional>
#include <string>

namespace tickwork {

/// Bytes that only grow, for any thread. The newest are in memory, and the rest in a temporary file.
class ByteStore {
public:
    /// Never touches the disk. Returns where the bytes start.
    std::int64_t append(std::string_view bytes);
    std::int64_t size();
    /// Throws a UserError if the temporary file fails.
    std::string read(std::int64_t offset, std::int64_t length);
    /// Moves what is in memory to the file, if there is much of it. Throws a UserError, and then loses nothing.
    void spool();

private:
    struct Memory {
        std::int64_t offset = 0;
        std::string bytes;
    };

    Guarded<Memory> m_memory;
    Guarded<std::optional<QTemporaryFile>> m_file;
};

} // namespace tickwork
