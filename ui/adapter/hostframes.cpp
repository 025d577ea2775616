#include "hostframes.h"

#include "timer.h"

namespace tickwork {

namespace {
/// A frame that is this overdue will not come.
constexpr Nanos hostFrameGivenUp = 2s;
/// Qt Quick also renders without a swap, as for a screenshot. Nothing waits longer than this for one.
constexpr Nanos longestRendering = 100ms;
} // namespace

HostFrames::HostFrames(const FrameDriver::Ties& ties, Doorbell::Button finished)
    : m_driver(ties), m_surface(ties.surface), m_finished(std::move(finished))
{
}

void HostFrames::close()
{
    const std::lock_guard lock(m_mutex);
    m_driver.reset();
}

void HostFrames::setEnding(Ending ending)
{
    const std::lock_guard lock(m_mutex);
    m_ending = ending;
}

bool HostFrames::isRendering() const
{
    return m_renderingSince && Timer::now() - *m_renderingSince < longestRendering;
}

std::optional<WallTime> HostFrames::nextStart()
{
    const std::lock_guard lock(m_mutex);
    if (std::exchange(m_hasSwapped, false))
        m_renderingSince.reset();
    if (!m_driver || isRendering())
        return std::nullopt;
    if (m_askedAt) {
        if (m_surface.shape().canBeSeen && Timer::now() - *m_askedAt < hostFrameGivenUp)
            return std::nullopt;
        m_askedAt.reset();
        m_frame.reset();
        m_driver->discardPicture();
    }
    return m_driver->nextStart();
}

void HostFrames::ask()
{
    const std::lock_guard lock(m_mutex);
    if (m_isRepainting)
        finishFrame();
    m_frame.reset();
    m_painted.reset();
    m_askedAt = Timer::now();
    m_driver->noteAsked();
}

void HostFrames::open()
{
    FrameDriver::Frame frame = m_askedAt ? m_driver->begin() : m_driver->beginUnasked();
    const std::optional<FrameReader::Picture> read = m_driver->read(frame);
    // The host gets a copy, since it may keep that for longer than the loop can spare the scenes.
    m_picture = read ? std::make_shared<const Picture>(*read) : std::make_shared<const Picture>();
    m_driver->release(frame, m_picture->scene, m_picture->scene.camera);
    m_frame = frame;
}

std::shared_ptr<const HostFrames::Picture> HostFrames::begin()
{
    const std::lock_guard lock(m_mutex);
    if (m_driver && !(m_frame && (m_askedAt || m_isRepainting || isRendering())))
        open();
    return m_picture;
}

void HostFrames::release(const Picture& picture)
{
    const std::lock_guard lock(m_mutex);
    if (!m_frame || &picture != m_picture.get())
        return;
    m_painted = Timer::now();
    if (m_ending == Ending::Release || (m_ending == Ending::Repaint && !m_askedAt && !m_isRepainting))
        finishFrame();
}

void HostFrames::noteRepaint()
{
    const std::lock_guard lock(m_mutex);
    if (m_isRepainting)
        finishFrame();
    m_isRepainting = true;
}

void HostFrames::noteRendering()
{
    const std::lock_guard lock(m_mutex);
    m_renderingSince = Timer::now();
    m_hasSwapped = false;
}

void HostFrames::noteRendered()
{
    const std::lock_guard lock(m_mutex);
    m_painted = Timer::now();
}

bool HostFrames::isTooEarlyToRender()
{
    const std::lock_guard lock(m_mutex);
    return m_driver && isRendering() && m_driver->wantsFrame();
}

void HostFrames::finish()
{
    const std::lock_guard lock(m_mutex);
    finishFrame();
}

void HostFrames::finishFrame()
{
    m_isRepainting = false;
    if (!m_driver || (!m_frame && !m_askedAt && m_ending != Ending::Swap))
        return;
    // What a host paints without a picture of ours is not counted, but it keeps its pace.
    if (!m_frame && m_askedAt) {
        open();
        m_frame->detail.reset();
    }
    FrameDriver::Frame frame = std::exchange(m_frame, std::nullopt).value_or(FrameDriver::Frame{});
    const std::optional<WallTime> painted = std::exchange(m_painted, std::nullopt);
    m_driver->noteSwapCalled(frame,
                             m_ending == Ending::Swap && painted ? std::max(*painted, frame.start) : Timer::now());
    m_driver->finish(frame);
    m_askedAt.reset();
    m_hasSwapped = true;
    m_finished.ring();
}

} // namespace tickwork
