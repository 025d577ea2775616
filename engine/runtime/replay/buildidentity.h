#pragma once

#include <cstdint>
#include <string>

namespace tickwork {

/// Which program made a replay's hashes, and on what. It lets a check blame these only if they have changed.
struct BuildIdentity {
    /// The first call reads the program's file.
    static const BuildIdentity& ofThisProgram();

    /// A hash of the program's file. Shared libraries are not covered.
    std::uint64_t program = 0;
    /// Such as "debian 12 x86_64".
    std::string platform{};
};

} // namespace tickwork
