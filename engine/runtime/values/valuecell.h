#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>

namespace tickwork {

/// What is known of one series at one tick: its value; that the tick did not watch it; or nothing. The last two are
/// kept as kinds of NaN, so that a cell is as small as its value.
class ValueCell {
public:
    /// Not known.
    ValueCell() = default;
    explicit ValueCell(double value)
        : m_bits(std::bit_cast<std::uint64_t>(std::isnan(value) ? std::numeric_limits<double>::quiet_NaN() : value))
    {
    }
    static ValueCell notWatched()
    {
        ValueCell cell;
        cell.m_bits = notWatchedBits;
        return cell;
    }

    bool isKnown() const { return m_bits != unknownBits; }
    bool hasValue() const { return m_bits < notWatchedBits; }
    double value() const { return std::bit_cast<double>(m_bits); }
    bool operator==(const ValueCell& other) const { return m_bits == other.m_bits || value() == other.value(); }

private:
    static constexpr std::uint64_t unknownBits = ~std::uint64_t{0};
    static constexpr std::uint64_t notWatchedBits = unknownBits - 1;

    std::uint64_t m_bits = unknownBits;
};

/// The least and the greatest of some values, of those that are finite.
struct Extremes {
    void add(double value)
    {
        if (!std::isfinite(value)) {
            hasNonFinite = true;
            return;
        }
        least = std::min(least, value);
        greatest = std::max(greatest, value);
    }
    void add(const Extremes& more)
    {
        least = std::min(least, more.least);
        greatest = std::max(greatest, more.greatest);
        hasNonFinite = hasNonFinite || more.hasNonFinite;
    }
    bool hasFinite() const { return least <= greatest; }
    bool isEmpty() const { return !hasFinite() && !hasNonFinite; }
    bool operator==(const Extremes&) const = default;

    double least = std::numeric_limits<double>::infinity();
    double greatest = -std::numeric_limits<double>::infinity();
    bool hasNonFinite = false;
};

} // namespace tickwork
