#pragma once

#include <chrono>
#include <cstdint>

namespace tickwork::os {

/// From now on this process's allocations fail past `bytes`, and it is ended, with no core file, after this much CPU
/// time in all. A later call may raise both. On Windows it does nothing.
void limitThisProcess(std::uint64_t bytes, std::chrono::seconds cpuTime);

/// Makes standard output pass bytes unchanged.
void makeOutputBinary();

} // namespace tickwork::os
