#include "hangup.h"

#ifdef TICKWORK_XCB
#include "workerthread.h"

#include <QGuiApplication>

#include <poll.h>
#include <sys/eventfd.h>
#include <unistd.h>
#include <xcb/xcb.h>

namespace tickwork::os {

namespace {

class HangUpWatch {
public:
    HangUpWatch(int socket, std::function<void()> onHangUp)
        : m_thread("DISPLAY_WATCH", [socket, stop = m_stop, onHangUp = std::move(onHangUp)] {
              std::array<pollfd, 2> files{{{socket, POLLRDHUP, 0}, {stop, POLLIN, 0}}};
              while (poll(files.data(), files.size(), -1) < 0 && errno == EINTR) {
              }
              if (files[0].revents != 0 && files[1].revents == 0)
                  onHangUp();
          })
    {
    }
    HangUpWatch(const HangUpWatch&) = delete;
    HangUpWatch& operator=(const HangUpWatch&) = delete;
    ~HangUpWatch()
    {
        eventfd_write(m_stop, 1);
        m_thread.join();
        close(m_stop);
    }

private:
    int m_stop = eventfd(0, EFD_CLOEXEC);
    WorkerThread m_thread;
};

} // namespace

std::shared_ptr<void> watchXConnection(std::function<void()> onHangUp)
{
    const auto* x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    return x11 ? std::make_shared<HangUpWatch>(xcb_get_file_descriptor(x11->connection()), std::move(onHangUp))
               : nullptr;
}

} // namespace tickwork::os

#else

std::shared_ptr<void> tickwork::os::watchXConnection(std::function<void()> /*onHangUp*/)
{
    return nullptr;
}

#endif
