#pragma once

#include "idindex.h"

#include <algorithm>

namespace tickwork {

/// Tells which object of an earlier list is which object of a later one. Allocates nothing once warm.
///
/// An id pairs two objects if each list has it once. Objects with the id 0 are paired in their order, while their
/// number stays the same. So are objects that share an id, while each keeps its index and the list keeps its length.
class Pairing {
public:
    /// Calls `paired(i, later)` for each object `from[i]` that has a later self, and `left(i)` for each other one.
    template <typename T, typename Paired, typename Left>
    void pair(std::span<const T> from, std::span<const T> to, Paired paired, Left left)
    {
        // In the usual case every object has kept its index, and each list is read just once.
        std::size_t first = 0;
        m_newcomers.clear();
        if (from.size() == to.size()) {
            for (; first < from.size() && from[first].id == to[first].id; ++first)
                paired(first, to[first]);
        }
        if (first == from.size() && first == to.size())
            return;

        findPartners(from.subspan(first), to.subspan(first));
        for (std::size_t i = first; i < from.size(); ++i) {
            if (const std::uint32_t partner = m_partners[i - first]; partner < several)
                paired(i, to[first + partner]);
            else
                left(i);
        }
        for (std::uint32_t& place : m_newcomers)
            place += static_cast<std::uint32_t>(first);
    }

    /// The indexes of the objects in the last `to` that have an id, but no earlier self.
    std::span<const std::uint32_t> newcomers() const { return m_newcomers; }

private:
    static constexpr std::uint32_t none = UINT32_MAX;
    static constexpr std::uint32_t several = none - 1;

    template <typename T>
    void findPartners(std::span<const T> from, std::span<const T> to)
    {
        const auto hasNoId = [](const T& object) { return object.id == 0; };
        m_index.build(from);
        m_partners.assign(from.size(), none);
        m_withoutId.clear();
        for (std::uint32_t i = 0; i < to.size(); ++i) {
            if (hasNoId(to[i]))
                m_withoutId.push_back(i);
            else if (const std::optional<std::uint32_t> place = m_index.find(to[i].id))
                m_partners[*place] = m_partners[*place] == none ? i : several;
            else if (from.size() == to.size() && from[i].id == to[i].id)
                m_partners[i] = i;
            else
                m_newcomers.push_back(i);
        }
        if (m_withoutId.empty() || std::count_if(from.begin(), from.end(), hasNoId) != std::ssize(m_withoutId))
            return;
        auto next = m_withoutId.begin();
        for (std::size_t i = 0; i < from.size(); ++i) {
            if (hasNoId(from[i]))
                m_partners[i] = *next++;
        }
    }

    IdIndex m_index;
    /// For each earlier object, the index of its later self.
    std::vector<std::uint32_t> m_partners;
    std::vector<std::uint32_t> m_withoutId;
    std::vector<std::uint32_t> m_newcomers;
};

} // namespace tickwork
