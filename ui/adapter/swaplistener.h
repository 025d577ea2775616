#pragma once

#include "hostframes.h"

#include <QMetaMethod>

namespace tickwork {

/// Tells HostFrames of the signals with which QQuickWindow, QOpenGLWindow and QOpenGLWidget announce their swaps. It
/// finds them by name, so none of those is linked. It is the view's child, and so outlasts the view's render thread.
class SwapListener : public QObject {
    Q_OBJECT

public:
    static bool canFollow(const QObject& view) { return view.metaObject()->indexOfSignal("frameSwapped()") >= 0; }

    SwapListener(QObject& view, std::weak_ptr<HostFrames> frames) : QObject(&view), m_frames(std::move(frames))
    {
        const auto follow = [&](const char* signal, const char* slot) {
            if (const int index = view.metaObject()->indexOfSignal(signal); index >= 0)
                connect(&view, view.metaObject()->method(index), this,
                        staticMetaObject.method(staticMetaObject.indexOfSlot(slot)), Qt::DirectConnection);
        };
        follow("beforeSynchronizing()", "rendering()");
        follow("afterRendering()", "rendered()");
        follow("aboutToCompose()", "rendered()");
        follow("frameSwapped()", "swapped()");
    }

private Q_SLOTS:
    void rendering() { tell(&HostFrames::noteRendering); }
    void rendered() { tell(&HostFrames::noteRendered); }
    void swapped() { tell(&HostFrames::finish); }

private:
    void tell(void (HostFrames::*news)())
    {
        if (const std::shared_ptr<HostFrames> frames = m_frames.lock())
            (*frames.*news)();
    }

    const std::weak_ptr<HostFrames> m_frames;
};

} // namespace tickwork
