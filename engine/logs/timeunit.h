#pragma once

#include <QString>

#include <array>
#include <optional>

namespace tickwork {

struct TimeUnit {
    const char* name;
    double ms; ///< How many milliseconds one of it is.

    /// Such as "us", "µs" or "microseconds". Windows' ticks are "100ns".
    static std::optional<TimeUnit> named(const QString& word);
    bool operator==(const TimeUnit& other) const { return ms == other.ms; }
};

inline constexpr TimeUnit inNanoseconds{"ns", 1e-6};
inline constexpr TimeUnit inMilliseconds{"ms", 1};
inline constexpr TimeUnit inSeconds{"s", 1000};
/// Smallest first.
inline constexpr std::array timeUnits{inNanoseconds, TimeUnit{"us", 1e-3}, inMilliseconds, inSeconds};

/// A column's heading, taken apart. "Frame time (ms)", "frame_time_ms" and "FrameTimeMs" all give the same.
struct ColumnName {
    explicit ColumnName(const QString& heading);

    QString plain; ///< Its letters and digits, in lower case: "frametimems".
    QString stem;  ///< The same, without a unit at the end: "frametime".
    std::optional<TimeUnit> unit;
};

} // namespace tickwork
