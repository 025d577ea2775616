#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace tickwork {

/// Numbers names in the order in which they first appear. A game gives its names in the same order in every tick, so
/// a search begins after the last one that was found.
class NameIndex {
public:
    explicit NameIndex(std::size_t most) : m_most(most) {}

    /// Empty for a new name, once there is no more room.
    std::optional<std::uint32_t> add(std::string_view name)
    {
        if (const std::optional<std::uint32_t> known = findNext(name); known || isFull())
            return known;
        m_names.emplace_back(name);
        m_next = static_cast<std::uint32_t>(m_names.size());
        return m_next - 1;
    }

    /// As `find`, but quick for names that come in their usual order.
    std::optional<std::uint32_t> findNext(std::string_view name)
    {
        const std::optional<std::uint32_t> found =
            m_next < m_names.size() && m_names[m_next] == name ? m_next : find(name);
        if (found)
            m_next = *found + 1;
        return found;
    }

    std::optional<std::uint32_t> find(std::string_view name) const
    {
        const auto found = std::find(m_names.begin(), m_names.end(), name);
        return found == m_names.end() ? std::nullopt
                                      : std::optional(static_cast<std::uint32_t>(found - m_names.begin()));
    }

    const std::vector<std::string>& names() const { return m_names; }
    bool isFull() const { return m_names.size() == m_most; }

private:
    std::size_t m_most;
    std::vector<std::string> m_names;
    std::uint32_t m_next = 0;
};

} // namespace tickwork
