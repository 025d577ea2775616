#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace tickwork {

/// Finds objects by id, in a table that is reused from call to call. Id 0 is never found.
class IdIndex {
public:
    /// Returns an id that occurs twice, if there is one.
    template <typename T>
    std::optional<std::uint32_t> build(std::span<const T> objects)
    {
        std::optional<std::uint32_t> duplicate;
        m_entries.assign(std::bit_ceil(objects.size() * 2 + 2), {});
        m_earlier.resize(objects.size());
        for (std::uint32_t place = 0; place < objects.size(); ++place) {
            const std::uint32_t id = objects[place].id;
            if (id == 0)
                continue;
            Entry& entry = m_entries[slotOf(id)];
            if (entry.count > 0) {
                duplicate = id;
                m_earlier[place] = entry.last;
            }
            entry = {id, place, entry.count + 1};
        }
        return duplicate;
    }

    /// The object's index, if just one has this id.
    std::optional<std::uint32_t> find(std::uint32_t id) const
    {
        const Entry& entry = m_entries[slotOf(id)];
        return entry.count == 1 ? std::optional(entry.last) : std::nullopt;
    }

    /// Calls `visit` with the index of each object that has this id, but at most `most` times.
    template <typename Visit>
    void forEach(std::uint32_t id, std::uint32_t most, Visit visit) const
    {
        const Entry& entry = m_entries[slotOf(id)];
        std::uint32_t place = entry.last;
        for (std::uint32_t left = std::min(entry.count, most); left > 0; --left, place = m_earlier[place])
            visit(place);
    }

private:
    struct Entry {
        std::uint32_t id = 0;
        std::uint32_t last = 0;
        std::uint32_t count = 0;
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
    /// For an object whose id is not the first of its kind, the index of the one before.
    std::vector<std::uint32_t> m_earlier;
};

} // namespace tickwork
