#include "checkpoints.h"

#include "scenehash.h"
#include "timer.h"

#include <utility>

namespace tickwork {

namespace {
/// About a millisecond's copying.
constexpr std::size_t mostBytesOnTheClock = 4 << 20;
std::map<std::uint64_t, std::size_t> assetsOf(const Scene& scene)
{
    std::map<std::uint64_t, std::size_t> assets;
    for (const Batch& batch : scene.batches()) {
        assets[reinterpret_cast<std::uintptr_t>(batch.mesh.get()) ^ batch.mesh->hash()] =
            batch.mesh->vertices().size_bytes() + batch.mesh->indices().size_bytes();
        if (const TexturePtr& texture = batch.material.texture)
            assets[reinterpret_cast<std::uintptr_t>(texture.get()) ^ texture->hash()] = texture->rgba().size();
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
        std::erase_if(m_copies, [&](const auto& each) {
            const LoadedFile* held = each.second.session.values()[i].file.get();
            return held && held != file;
        });
    }
}

void Checkpoints::offer(const GameSession& session, const std::function<const Scene&()>& scene, bool onTheClock)
{
    dropOthersFiles(session);
    if (session.tick() % m_spacing != 0 || !session.canCopy() || m_copies.contains(session.tick()))
        return;
    const std::size_t most = onTheClock ? mostBytesOnTheClock : budgetBytes;
    if (std::max(m_sceneBytes, m_timedBytes) > most && onTheClock)
        return;
    const Scene& shown = scene();
    m_sceneBytes = sceneBytes(shown);
    if (std::max(m_sceneBytes, m_timedBytes) > most)
        return;

    const WallTime start = Timer::now();
    GameSession copy = session.copy();
    const std::size_t timed = bytesCopiedIn(Timer::now() - start);
    m_timedBytes = std::min(timed, std::exchange(m_lastTimedBytes, timed));
    const std::map<std::uint64_t, std::size_t> assets = assetsOf(shown);
    m_copies.emplace(session.tick(), Copy{std::move(copy), std::max(m_sceneBytes, timed) + assets.size() * 64, assets});

    while (m_copies.size() > mostCopies || totalBytes(assets) > budgetBytes) {
        m_spacing *= 2;
        std::erase_if(m_copies, [this](const auto& each) { return each.first % m_spacing != 0; });
    }
}

std::size_t Checkpoints::totalBytes(const std::map<std::uint64_t, std::size_t>& shown) const
{
    std::size_t total = 0;
    // An asset lives through a stretch of ticks, so it is counted at the last copy that has it.
    const std::map<std::uint64_t, std::size_t>* later = &shown;
    for (auto copy = m_copies.rbegin(); copy != m_copies.rend(); later = &(copy++)->second.assets) {
        total += copy->second.bytes;
        if (copy->second.assets == *later)
            continue;
        for (const auto& [asset, bytes] : copy->second.assets)
            total += later->contains(asset) || shown.contains(asset) ? 0 : bytes;
    }
    return total;
}

const GameSession* Checkpoints::before(std::int64_t tick) const
{
    const auto after = m_copies.upper_bound(tick);
    return after == m_copies.begin() ? nullptr : &std::prev(after)->second.session;
}

void Checkpoints::dropAfter(std::int64_t tick)
{
    m_copies.erase(m_copies.upper_bound(tick), m_copies.end());
}

} // namespace tickwork
