#pragma once

#include "glformat.h"
#include "globject.h"
#include "timer.h"
#include "waiter.h"

namespace tickwork {

/// Waits until the current context's commands are done, as `glFinish` does. NVIDIA's would spin, and so take a whole
/// core for as long as a frame waits for the display.
inline void waitForGpu(Waiter& naps)
{
    if (!canDrawWith(*QOpenGLContext::currentContext()))
        return;
    const WallTime start = Timer::now();
    GLsync fence = gl().glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
    while (gl().glClientWaitSync(fence, GL_SYNC_FLUSH_COMMANDS_BIT, 0) == GL_TIMEOUT_EXPIRED) {
        const WallTime now = Timer::now();
        naps.waitUntil(now + std::clamp<Nanos>((now - start) / 8, 100us, 250us), TickWait::Sleep);
    }
    gl().glDeleteSync(fence);
}

} // namespace tickwork
