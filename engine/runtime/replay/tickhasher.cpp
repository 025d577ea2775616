#include "tickhasher.h"

#include "hasher.h"
#include "scenehash.h"

#include <array>
#include <bit>

namespace tickwork {

namespace {

std::uint32_t termOf(std::int64_t tick, std::uint64_t subject, std::uint64_t content)
{
    const std::array parts{static_cast<std::uint64_t>(tick), subject, content};
    return static_cast<std::uint32_t>(hashValues(std::span<const std::uint64_t>(parts), 0));
}

} // namespace

std::uint32_t TickHasher::learnAndHash(std::int64_t tick, const Scene& scene)
{
    for (const WatchedValue& value : scene.watched())
        addName(value.name);
    return hash(tick, scene);
}

std::uint32_t TickHasher::hash(std::int64_t tick, const Scene& scene)
{
    static const std::uint64_t noPicture = hashPicture({});
    const std::uint64_t picture = hashPicture(scene);
    std::uint32_t sum = termOf(tick, 0, picture);
    m_counts.assign(names().size(), 0);
    m_terms.clear();
    m_leftOut.clear();
    for (const WatchedValue& value : scene.watched()) {
        const std::string_view name = std::string_view(value.name).substr(0, mostNameBytes);
        const auto bits = std::bit_cast<std::uint64_t>(value.value);
        if (const std::optional<std::uint32_t> index = m_names.findNext(name)) {
            m_terms.push_back({*index, termOf(tick, std::uint64_t{++m_counts[*index]} << 32 | *index, bits)});
            sum += m_terms.back().hash;
        } else if (m_names.isFull()) {
            // It may be one that the recording had no room to list, so it must count.
            sum += termOf(tick, hashValues(std::span(name), 0), bits);
        } else {
            m_leftOut.push_back(name);
        }
    }
    m_wasBlank = picture == noPicture && m_leftOut.size() == scene.watched().size();
    return sum;
}

} // namespace tickwork
