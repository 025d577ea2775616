#include "interruption.h"

#include "crashsignals.h"

#include <atomic>
#include <csignal>
#include <initializer_list>

namespace tickwork {

namespace {

std::atomic<bool> interrupted = false;

extern "C" void noteInterruption(int /*number*/)
{
    interrupted = true;
}

} // namespace

void catchInterruptions()
{
    for (const int number : {SIGINT, SIGTERM}) {
        if (!os::hasHandler(number))
            std::signal(number, noteInterruption);
    }
}

bool isInterrupted()
{
    return interrupted;
}

} // namespace tickwork
