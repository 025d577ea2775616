#pragma once

#include <cstdint>

namespace tickwork {

/// Seeded numbers that are the same with every compiler, which the standard distributions are not. It is the
/// SplitMix64 generator. A value: keep one in the game and seed it from `Setup::seed`.
class Random {
public:
    /// The same seed gives the same numbers.
    explicit Random(std::uint64_t seed = 0) : m_state(seed) {}

    /// 64 random bits.
    std::uint64_t next()
    {
        m_state += 0x9e3779b97f4a7c15;
        std::uint64_t bits = (m_state ^ (m_state >> 30)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
        return bits ^ (bits >> 31);
    }

    /// Evenly spread from `low` to `high`.
    float between(float low, float high) { return low + (high - low) * static_cast<float>(next() >> 40) * 0x1p-24F; }
    /// From 0 to `count` - 1; `count` must be positive.
    int below(int count) { return static_cast<int>(next() % static_cast<std::uint64_t>(count)); }

private:
    std::uint64_t m_state;
};

} // namespace tickwork
