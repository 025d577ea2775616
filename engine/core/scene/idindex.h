#pragma once

#include <bit>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace tickwork {

/// Finds objects by id, in a table that is reused from call to call. Id 0 and ids that occur twice are never found.
class IdIndex {
public:
    /// Returns an id that occurs twice, if there is one.
    template <typename T>
    std::optional<std::uint32_t> build(std::span<const T> objects)
    {
        std::optional<std::uint32_t> duplicate;
        m_entries.assign(std::bit_ceil(objects.size() * 2 + 2), {});
        for (std::uint32_t place = 0; place < objects.size(); ++place) {
            const std::uint32_t id = objects[place].id;
            if (id == 0)
                continue;
            Entry& entry = m_entries[slotOf(id)];
            if (entry.id == id)
                duplicate = id;
            entry = {id, entry.id == id ? std::nullopt : std::optional(place)};
        }
        return duplicate;
    }

    std::optional<std::uint32_t> find(std::uint32_t id) const { return m_entries[slotOf(id)].place; }

private:
    struct Entry {
        std::uint32_t id = 0;
        std::optional<std::uint32_t> place;
    };

    std::size_t slotOf(std::uint32_t id) const
    {
        const std::size_t mask = m_entries.size() - 1;
        std::size_t slot = (id * std::uint64_t{0x9e3779b97f4a7c15} >> 32) & mask;
        while (m_entries[slot].id != id && m_entries[slot].id != 0)
            slot = (slot + 1) & mask;
        return slot;
    }

    std::vector<Entry> m_entries;
};

} // namespace tickwork
