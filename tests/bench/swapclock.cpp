// Preloaded into any GLX program, ours or a peer's, it notes when each buffer swap is called and when it returns.
// The times go to the file that SWAPCLOCK_FILE names, as pairs of 64-bit nanoseconds.
#include <dlfcn.h>

#include <array>
#include <chrono>
#include <cstdio>
#include <cstdlib>

extern "C" void glXSwapBuffers(void* display, unsigned long drawable)
{
    static auto* const swap =
        reinterpret_cast<void (*)(void*, unsigned long)>(dlsym(dlopen("libGL.so.1", RTLD_LAZY), "glXSwapBuffers"));
    static std::FILE* const log = std::fopen(std::getenv("SWAPCLOCK_FILE"), "wb");

    const auto called = std::chrono::steady_clock::now();
    swap(display, drawable);
    const std::array times{called, std::chrono::steady_clock::now()};
    std::fwrite(times.data(), sizeof times, 1, log);
}
