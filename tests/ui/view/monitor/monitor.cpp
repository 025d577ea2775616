// A virtual monitor for any GLX program on Xvfb, which has no vsync of its own. Preloaded, it offers swap control,
// gives each swap a time on screen, and blocks as a driver would. It is a model. docs/contributing.md lists its
// variables.
#include <GL/glx.h>

#include <dlfcn.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <mutex>
#include <string>
#include <thread>

namespace {

constexpr std::size_t mostQueued = 3;

/// One window's swaps. Times are seconds of the monotonic clock.
struct Chain {
    int interval = 1;
    std::int64_t swaps = 0;
    /// When the next frame can have a buffer.
    double bufferFree = 0;
    std::array<double, mostQueued + 1> shown{}; ///< Newest first.
};

std::mutex mutex;
std::atomic<bool> isCovered = false;
std::atomic<bool> isHidden = false;
std::atomic<bool> areTimesSpoilt = false;
std::atomic<int> intervalToRestore = -1;
std::atomic<int> lastInterval = -1;

Chain& chainOf(GLXDrawable drawable)
{
    static std::map<GLXDrawable, Chain> chains;
    const std::lock_guard lock(mutex);
    return chains[drawable];
}

template <typename Function>
Function* real(Function* /*ours*/, const char* name)
{
    static void* const library = dlopen("libGL.so.1", RTLD_LAZY);
    return reinterpret_cast<Function*>(dlsym(library, name));
}

int option(const char* name, int otherwise)
{
    const char* value = std::getenv(name);
    return value ? std::atoi(value) : otherwise;
}

int millihertz()
{
    return option("MONITOR_MILLIHERTZ", 60'000);
}

double period()
{
    return 1000.0 / millihertz();
}

double now()
{
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

void sleepUntil(double time)
{
    std::this_thread::sleep_for(std::chrono::duration<double>(time - now()));
}

void setInterval(Display* /*display*/, GLXDrawable drawable, int interval)
{
    chainOf(drawable).interval = interval;
}

Bool getRate(Display* /*display*/, GLXDrawable /*drawable*/, std::int32_t* numerator, std::int32_t* denominator)
{
    *numerator = millihertz();
    *denominator = 1000;
    return True;
}

Bool getSyncValues(Display* /*display*/, GLXDrawable drawable, std::int64_t* ust, std::int64_t* msc, std::int64_t* sbc)
{
    const Chain& chain = chainOf(drawable);
    const double time = now();
    std::size_t pending = 0;
    while (pending < mostQueued && chain.shown[pending] > time)
        ++pending;
    *sbc = chain.swaps - static_cast<std::int64_t>(pending);
    *msc = static_cast<std::int64_t>(time / period());
    *ust = std::llround(1e6 *
                        (option("MONITOR_VARIABLE", 0) ? chain.shown[pending] : static_cast<double>(*msc) * period()));
    return True;
}

Bool waitForSwap(Display* display, GLXDrawable drawable, std::int64_t target, std::int64_t* ust, std::int64_t* msc,
                 std::int64_t* sbc)
{
    const Chain& chain = chainOf(drawable);
    if (target < 0 || target > chain.swaps)
        return False;
    sleepUntil(chain.shown[target > 0 ? std::min(static_cast<std::size_t>(chain.swaps - target), mostQueued) : 0]);
    getSyncValues(display, drawable, ust, msc, sbc);
    const double shown = chain.shown[static_cast<std::size_t>(chain.swaps - *sbc)];
    // At interval 0 the X server gives the refresh before.
    *ust = std::llround(1e6 * (chain.interval == 0 ? std::floor(shown / period()) * period() : shown));
    *ust *= areTimesSpoilt ? 0 : 1;
    *msc = std::llround(shown / period());
    return True;
}

/// The green of the pixel in the middle of the viewport. Reading it also waits for the drawing to finish.
int middlePixel()
{
    const auto bind = reinterpret_cast<PFNGLBINDFRAMEBUFFERPROC>(
        glXGetProcAddressARB(reinterpret_cast<const GLubyte*>("glBindFramebuffer")));
    std::array<GLint, 4> viewport{};
    GLint reading = 0;
    std::array<GLubyte, 4> pixel{};
    glGetIntegerv(GL_VIEWPORT, viewport.data());
    glGetIntegerv(GL_READ_FRAMEBUFFER_BINDING, &reading);
    bind(GL_READ_FRAMEBUFFER, 0);
    glReadPixels(viewport[0] + viewport[2] / 2, viewport[1] + viewport[3] / 2, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                 pixel.data());
    bind(GL_READ_FRAMEBUFFER, static_cast<GLuint>(reading));
    return pixel[1];
}

/// A frame's first clear of the window is where it needs its buffer.
void clear(GLbitfield what)
{
    GLint target = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &target);
    if (static auto* const current = real(glXGetCurrentDrawable, "glXGetCurrentDrawable"); target == 0)
        sleepUntil(chainOf(current()).bufferFree);
    glClear(what);
}

double timeOnScreen(const Chain& chain, double ready)
{
    if (isHidden && chain.interval > 0)
        return std::max(ready, chain.shown[0]) + 1;
    if (chain.interval == 0 || isCovered)
        return ready;
    if (option("MONITOR_VARIABLE", 0))
        return std::max(ready, chain.shown[0] + period());
    return period() * std::ceil(std::max(ready, chain.shown[0] + period() * (chain.interval - 0.5)) / period());
}

} // namespace

/// For a test in the same process. The swaps of a covered window do not wait.
extern "C" void monitorCoverWindows(bool covered)
{
    isCovered = covered;
}

extern "C" void monitorSpoilTimes(bool spoilt)
{
    areTimesSpoilt = spoilt;
}

/// A hidden window shows one frame a second.
extern "C" void monitorHideWindows(bool hidden)
{
    isHidden = hidden;
}

/// The next window that swaps has this interval, as one that has been bound anew has the driver's default.
extern "C" void monitorResetInterval(int interval)
{
    intervalToRestore = interval;
}

/// The interval of the last swap.
extern "C" int monitorLastInterval()
{
    return lastInterval;
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
const char* glXQueryExtensionsString(Display* display, int screen)
{
    thread_local std::string text;
    text = real(glXQueryExtensionsString, "glXQueryExtensionsString")(display, screen);
    text += option("MONITOR_TIMESTAMPS", 0) ? " GLX_EXT_swap_control GLX_OML_sync_control " : " GLX_EXT_swap_control ";
    return text.c_str();
}

__GLXextFuncPtr glXGetProcAddressARB(const GLubyte* name)
{
    const auto entry = [](auto* function) { return reinterpret_cast<__GLXextFuncPtr>(function); };
    static const std::map<std::string, __GLXextFuncPtr> ours{
        {"glClear", entry(clear)},
        {"glXSwapIntervalEXT", entry(setInterval)},
        {"glXQueryExtensionsString", entry(glXQueryExtensionsString)},
        {"glXGetMscRateOML", entry(getRate)},
        {"glXGetSyncValuesOML", entry(getSyncValues)},
        {"glXWaitForSbcOML", entry(waitForSwap)}};
    static auto* const theirs = real(glXGetProcAddressARB, "glXGetProcAddressARB");
    const auto found = ours.find(reinterpret_cast<const char*>(name));
    return found != ours.end() ? found->second : theirs(name);
}

__GLXextFuncPtr glXGetProcAddress(const GLubyte* name)
{
    return glXGetProcAddressARB(name);
}

void glXSwapBuffers(Display* display, GLXDrawable drawable)
{
    static auto* const swap = real(glXSwapBuffers, "glXSwapBuffers");
    static std::FILE* const log = std::getenv("MONITOR_LOG") ? std::fopen(std::getenv("MONITOR_LOG"), "w") : nullptr;
    Chain& chain = chainOf(drawable);
    if (const int interval = intervalToRestore.exchange(-1); interval >= 0)
        chain.interval = interval;
    lastInterval = chain.interval;
    const double called = now();
    const int green = middlePixel();
    swap(display, drawable);

    const double shown = timeOnScreen(chain, now());
    std::shift_right(chain.shown.begin(), chain.shown.end(), 1);
    chain.shown[0] = shown;
    ++chain.swaps;
    chain.bufferFree = chain.shown[std::min(static_cast<std::size_t>(option("MONITOR_QUEUE", 0)), mostQueued)];
    if (!option("MONITOR_WAITS_FOR_BUFFER", 0))
        sleepUntil(chain.bufferFree);
    if (log) {
        std::fprintf(log, "%lu %.0f %.0f %.0f %d\n", drawable, called * 1e6, now() * 1e6, shown * 1e6, green);
        std::fflush(log);
    }
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
