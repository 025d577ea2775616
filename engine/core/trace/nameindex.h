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
        if (m_next >= m_names.size() || m_names[m_next] != name)
            m_next = find(name).value_or(static_cast<std::uint32_t>(m_names.size()));
        if (m_next == m_most)
            return std::nullopt;
        if (m_next == m_names.size())
            m_names.emplace_back(name);
        return m_next++;
    }

    std::optional<std::uint32_t> find(std::string_view name) const
    {
        const auto found = std::find(m_names.begin(), m_names.end(), name);
        return found == m_names.end() ? std::nullopt
                                      : std::optional(static_cast<std::uint32_t>(found - m_names.begin()));
    }

    const std::vector<std::string>& names() const { return m_names; }

private:
    std::size_t m_most;
    std::vector<std::string> m_names;
    std::uint32_t m_next = 0;
};

} // namespace tickwork
