#include "valuequeue.h"

namespace tickwork {

namespace {
constexpr std::size_t partsWorthRinging = 4;
constexpr std::size_t mostSpareParts = 8;
constexpr std::size_t mostWaitingParts = 50;
} // namespace

ValueQueue::ValueQueue(Doorbell::Button filling, bool keepsAll) : m_filling(std::move(filling)), m_keepsAll(keepsAll) {}

bool ValueQueue::hasRoom(const Parts& parts)
{
    return !parts.waiting.empty() && !parts.waiting.back().batch.isFull() && !parts.waiting.back().cut;
}

void ValueQueue::addPart(Parts& parts)
{
    if (parts.spare.empty())
        parts.waiting.emplace_back();
    else
        parts.waiting.splice(parts.waiting.end(), parts.spare, parts.spare.begin());
}

void ValueQueue::add(const GameSession& session, const Scene* scene)
{
    const auto parts = m_parts.lock();
    if (!hasRoom(*parts)) {
        if (parts->waiting.size() >= mostWaitingParts && !m_keepsAll)
            return;
        addPart(*parts);
        if (parts->waiting.size() == partsWorthRinging)
            m_filling.ring();
    }
    m_encoder.add(parts->waiting.back().batch, session, scene);
}

void ValueQueue::cut(Cut cut)
{
    const auto parts = m_parts.lock();
    if (!hasRoom(*parts))
        addPart(*parts);
    parts->waiting.back().cut = std::move(cut);
    m_filling.ring();
}

void ValueQueue::drain(const std::function<void(Part&)>& use)
{
    std::list<Part> taken;
    m_parts.with([&](Parts& parts) { taken.swap(parts.waiting); });
    for (Part& part : taken) {
        use(part);
        part.batch.clear();
        part.cut.reset();
    }
    const auto parts = m_parts.lock();
    while (!taken.empty() && parts->spare.size() < mostSpareParts)
        parts->spare.splice(parts->spare.end(), taken, taken.begin());
}

bool ValueQueue::isCutWaiting()
{
    const auto parts = m_parts.lock();
    return std::any_of(parts->waiting.begin(), parts->waiting.end(),
                       [](const Part& part) { return part.cut.has_value(); });
}

} // namespace tickwork
