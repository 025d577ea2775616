#pragma once

#include "nameindex.h"

#include <tickwork/scene.h>

namespace tickwork {

/// Gives each watched value of a tick a label of its own, and numbers the labels as they first appear. A label is the
/// value's name, but the second "hp" of a tick is "hp (2)".
class ValueLabels {
public:
    static constexpr std::size_t most = 1024;
    /// So that a crowd which shares its names leaves room for the values after it.
    static constexpr std::size_t mostRepeats = most / 2;

    /// A scene's values, with their labels as their names. Those past the limits keep their names.
    static std::vector<WatchedValue> labelled(std::vector<WatchedValue> values);

    /// A tick without a scene has only the values from `Tick::watch`. They are counted as if those of the last scene
    /// had come first, so that they keep their labels.
    void beginTick(bool hasScene);
    /// The number of the next value's label; empty past the limits.
    std::optional<std::uint32_t> next(std::string_view name, bool isFromScene);
    const std::vector<std::string>& labels() const { return m_labels.names(); }

private:
    struct Uses {
        std::uint64_t lastTick = 0;
        std::size_t inThatTick = 0;
        std::size_t inLastScene = 0;
        /// The numbers of "name (2)", "name (3)" and so on.
        std::vector<std::uint32_t> repeats;
    };

    std::optional<std::uint32_t> add(std::string_view label);
    std::optional<std::uint32_t> repeatOf(std::uint32_t label, std::size_t count);

    NameIndex m_labels{most};
    std::vector<Uses> m_uses;
    std::size_t m_repeats = 0;
    std::uint64_t m_tick = 0;
    std::uint64_t m_lastSceneTick = 0;
};

} // namespace tickwork
