#include "checkpoints.h"

#include "crashreport.h"
#include "scenehash.h"

#include <utility>

namespace tickwork {

namespace {

/// On the clock, copying takes at most this share of the time.
constexpr double mostShareOfTime = 0.01;
/// A copy that takes less than this, or than half a tick, is made up for before the next frame.
constexpr Nanos unnoticedTime = 4ms;

std::map<std::uint64_t, std::int64_t> assetsOf(const Scene& scene)
{
    std::map<std::uint64_t, std::int64_t> assets;
    for (const Batch& batch : scene.batches()) {
        assets[reinterpret_cast<std::uintptr_t>(batch.mesh.get()) ^ batch.mesh->hash()] =
            static_cast<std::int64_t>(batch.mesh->vertices().size_bytes() + batch.mesh->indices().size_bytes());
        if (const TexturePtr& texture = batch.material.texture)
            assets[reinterpret_cast<std::uintptr_t>(texture.get()) ^ texture->hash()] = std::ssize(texture->rgba());
    }
    return assets;
}

} // namespace

/// What a file's contents weigh cannot be known, so no copy may keep one that the game has let go of.
void Checkpoints::dropOthersFiles(const GameSession& session)
{
    const std::vector<ParameterValue>& values = session.values();
    m_files.resize(values.size());
    for (std::size_t i = 0; i < values.size(); ++i) {
        const LoadedFile* file = values[i].file.get();
        if (std::exchange(m_files[i], file) == file)
            continue;
        dropIf([&](const Copy& copy) {
            const LoadedFile* held = copy.session.values()[i].file.get();
            return held && held != file;
        });
    }
}

void Checkpoints::offer(const GameSession& session, const std::function<const Scene&()>& scene,
                        std::optional<double> ticksPerSecond)
{
    dropOthersFiles(session);
    const std::int64_t tick = session.tick();
    if (tick % m_spacing != 0 || !session.canCopy() || m_fault || m_copies.contains(tick) ||
        (tick < m_restUntil && (ticksPerSecond || m_hasFailed)))
        return;
    const Scene& shown = scene();
    const WallTime start = m_clock();
    std::optional<GameSession> copy;
    try {
        copy = m_meter.copy(session);
    } catch (const GameError&) {
        // For want of memory, most likely. The game itself can go on.
    }
    m_hasFailed = !copy || m_meter.lastBytes() > budgetBytes;
    planNext(tick, m_clock() - start, ticksPerSecond);
    if (m_hasFailed)
        return;

    auto assets = std::make_shared<const Assets>(assetsOf(shown));
    if (const auto earlier = m_copies.find(before(tick));
        earlier != m_copies.end() && *earlier->second.assets == *assets)
        assets = earlier->second.assets;
    m_copies.emplace(tick, Copy{std::move(*copy), hashScene(shown), m_meter.lastBytes(), assets});
    keepWithinBudget(*assets);
}

void Checkpoints::planNext(std::int64_t tick, Nanos taken, std::optional<double> ticksPerSecond)
{
    // One slow copy may only have been interrupted.
    const Nanos usual = std::min(taken, std::exchange(m_lastCopyTime, taken));
    const double ticksTaken = ratio(usual, 1s) * ticksPerSecond.value_or(0);
    const bool heldUpTicks = usual > unnoticedTime && ticksTaken > 0.5;
    if (!ticksPerSecond && !m_hasFailed)
        return;
    m_setbacks = heldUpTicks || m_hasFailed ? std::min(m_setbacks + 1, 30) : 0;
    m_restUntil = tick + std::max<std::int64_t>(std::llround(ticksTaken / mostShareOfTime), leastSpacing << m_setbacks);
}

void Checkpoints::keepWithinBudget(const Assets& shown)
{
    if (m_spacing > leastSpacing && m_copies.size() < mostCopies / 4 && totalBytes(shown) < budgetBytes / 4)
        m_spacing /= 2;
    // One at a time, so that no tick waits for many.
    while (!m_copies.empty() && (m_copies.size() > mostCopies || totalBytes(shown) > budgetBytes)) {
        const auto [spare, gap] = leastMissed();
        if (gap > m_spacing)
            m_spacing *= 2;
        if (isIntact(m_copies.at(spare)))
            m_copies.erase(spare);
    }
}

std::pair<std::int64_t, std::int64_t> Checkpoints::leastMissed() const
{
    std::pair<std::int64_t, std::int64_t> least{m_copies.begin()->first, m_copies.rbegin()->first + 1};
    std::int64_t earlier = 0;
    for (auto copy = m_copies.begin(), later = std::next(copy); later != m_copies.end(); copy = later++) {
        if (const std::int64_t gap = later->first - std::exchange(earlier, copy->first); gap < least.second)
            least = {copy->first, gap};
    }
    return least;
}

std::int64_t Checkpoints::totalBytes(const Assets& shown) const
{
    std::int64_t total = 0;
    // An asset lives through a stretch of ticks, so it is counted at the last copy that has it.
    const Assets* later = &shown;
    for (auto copy = m_copies.rbegin(); copy != m_copies.rend(); later = (copy++)->second.assets.get()) {
        total += copy->second.bytes;
        if (copy->second.assets.get() == later)
            continue;
        for (const auto& [asset, bytes] : *copy->second.assets)
            total += later->contains(asset) || shown.contains(asset) ? 0 : bytes;
    }
    return total;
}

bool Checkpoints::isIntact(const Copy& copy)
{
    const CrashReport::OtherRun check(CrashReport::OtherRun::CopyCheck);
    const std::int64_t tick = copy.session.tick();
    try {
        copy.session.render(m_scene);
        if (hashScene(m_scene) != copy.sceneHash)
            refuse({CopyFault::Kind::Differs, tick});
    } catch (const GameError&) {
        refuse({CopyFault::Kind::Throws, tick});
    }
    m_scene.clear();
    return !m_fault;
}

void Checkpoints::dropIf(const std::function<bool(const Copy&)>& isToGo)
{
    const auto goes = [&](const auto& each) { return isToGo(each.second); };
    if (const auto first = std::find_if(m_copies.begin(), m_copies.end(), goes);
        first != m_copies.end() && isIntact(first->second))
        std::erase_if(m_copies, goes);
}

std::int64_t Checkpoints::before(std::int64_t tick) const
{
    const auto after = m_copies.upper_bound(tick);
    return after == m_copies.begin() ? 0 : std::prev(after)->first;
}

std::optional<GameSession> Checkpoints::restore(std::int64_t tick)
{
    const Copy& copy = m_copies.at(tick);
    try {
        return isIntact(copy) ? std::optional(copy.session.copy()) : std::nullopt;
    } catch (const GameError&) {
        return std::nullopt;
    }
}

void Checkpoints::dropAfter(std::int64_t tick)
{
    dropIf([tick](const Copy& copy) { return copy.session.tick() > tick; });
    m_restUntil = std::min(m_restUntil, tick + (leastSpacing << m_setbacks));
}

void Checkpoints::refuse(const CopyFault& fault)
{
    m_fault = m_fault.value_or(fault);
    for (auto& [tick, copy] : m_copies)
        copy.session.leak();
    m_copies.clear();
}

} // namespace tickwork
