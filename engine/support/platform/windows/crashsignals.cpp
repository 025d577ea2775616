#include "crashsignals.h"

namespace tickwork::os {

void onCrash(void (* /*report*/)()) {}
CrashStack::CrashStack() = default;
CrashStack::~CrashStack() = default;
int safely::openToWrite(const char* /*path*/)
{
    return -1;
}
bool safely::write(int /*file*/, std::string_view /*bytes*/)
{
    return false;
}
bool safely::copy(int /*from*/, std::int64_t /*length*/, int /*to*/)
{
    return false;
}
bool safely::finish(int /*file*/)
{
    return false;
}
void safely::nap() {}

} // namespace tickwork::os
