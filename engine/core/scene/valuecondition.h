#pragma once

#include <tickwork/scene.h>

namespace tickwork {

/// The label of the second, third and later value that a tick watches under one name: "hp (2)".
inline std::string repeatLabel(std::string_view name, std::size_t count)
{
    return std::string(name) + " (" + std::to_string(count) + ')';
}

/// A comparison of a named value with a limit, such as "force>8". `Condition` reads one from text.
struct ValueCondition {
    bool holdsFor(double value) const;
    /// Whether it holds for any number from `least` to `greatest`.
    bool mayHoldBetween(double least, double greatest) const;

    struct Match {
        bool isWatched = false;
        /// The first value that it holds for.
        std::optional<double> value{};
    };
    /// "hp" stands for every value of that name, and "hp (2)" for the second alone.
    Match match(std::span<const WatchedValue> values) const;
    bool operator==(const ValueCondition&) const = default;

    std::string name;
    double limit = 0;
    bool ifLess = false;
    bool ifEqual = false;
    bool ifMore = false;
};

} // namespace tickwork
