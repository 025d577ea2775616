#include "hostframes.h"
#include "pacer.h"
#include "swaplistener.h"
#include "timer.h"
#include "viewbinding.h"

#include <tickwork/viewadapter.h>

#include <QAbstractScrollArea>
#include <QGuiApplication>
#include <QInputMethodQueryEvent>
#include <QScreen>

namespace tickwork {

namespace {

/// Whether a text field inside the view has the keyboard, as one of Qt Quick or of a QGraphicsScene may.
bool isTypingIn(const ViewArea& area, const GameEngine* engine)
{
    // For a game that takes text, the binding has made the widget itself look like such a field.
    if (area.widget() && engine && engine->game().takesText)
        return false;
    QInputMethodQueryEvent query(Qt::ImEnabled);
    if (QObject* focus = area.window() ? area.window()->focusObject() : area.keyTarget())
        QCoreApplication::sendEvent(focus, &query);
    return query.value(Qt::ImEnabled).toBool();
}

bool isOfKeyboard(QEvent::Type type)
{
    return type == QEvent::KeyPress || type == QEvent::KeyRelease || type == QEvent::ShortcutOverride ||
           type == QEvent::InputMethod || type == QEvent::FocusOut;
}

} // namespace

/// A host's widget or window as a Surface.
class ViewAdapter::Private final : public QObject, public Surface {
public:
    Private(ViewAdapter& adapter, GameEngine& engine, const ViewArea& view);
    ~Private() override { frames->close(); }

    Shape shape() const override { return m_shape.copy(); }
    Sync applyVsync(bool /*wanted*/) override { return m_sync.copy(); }
    void wake() override;

private:
    using Ending = HostFrames::Ending;

    void followView();
    std::optional<WallTime> nextStart();
    void startFrame();
    void requestRepaint();
    void finishAfterRepaint();
    bool eventFilter(QObject* watched, QEvent* event) override;
    void customEvent(QEvent* event) override;

    ViewAdapter& m_adapter;
    /// As the host gave it. The binding has the part that is painted.
    const ViewArea m_view;
    QPointer<QObject> m_keyTarget;
    Ending m_ending = Ending::Release;
    Guarded<Shape> m_shape;
    Guarded<Sync> m_sync;
    /// An event has been posted to end the frame, and no other frame has been asked for since.
    bool m_awaitsRepaint = false;
    /// The host's painting varies by more than a sleep does, so a precise wait would be wasted.
    Pacer m_pacer{[this] { startFrame(); }, TickWait::Sleep};
    ViewBinding m_binding{ViewKind::Host, *this};
    Doorbell m_finished{[this] {
        if (!shape().isComposed)
            m_binding.offerGap();
        startFrame();
    }};

public:
    const std::shared_ptr<HostFrames> frames = std::make_shared<HostFrames>(m_binding.ties(), m_finished.button());
};

ViewAdapter::Private::Private(ViewAdapter& adapter, GameEngine& engine, const ViewArea& view)
    : m_adapter(adapter), m_view(view)
{
    if (!view.object())
        return;
    view.object()->installEventFilter(this);
    connect(view.object(), &QObject::destroyed, this, [this] {
        m_binding.setArea({});
        m_binding.setEngine(nullptr);
    });
    followView();
    m_binding.setEngine(&engine);
}

/// A scroll area may be given another viewport at any time, and any widget a focus proxy.
void ViewAdapter::Private::followView()
{
    const auto* scrollArea = qobject_cast<QAbstractScrollArea*>(m_view.widget());
    const ViewArea area = scrollArea ? ViewArea(scrollArea->viewport()) : m_view;
    const bool isNew = area.object() != m_binding.area().object();
    if (!area.object() || (!isNew && area.keyTarget() == m_keyTarget))
        return;
    m_keyTarget = area.keyTarget();
    area.object()->installEventFilter(this);
    m_keyTarget->installEventFilter(this);
    m_binding.setArea(area);
    if (!isNew)
        return;
    m_ending = SwapListener::canFollow(*area.object()) ? Ending::Swap
               : area.widget()                         ? Ending::Repaint
                                                       : Ending::Release;
    frames->setEnding(m_ending);
    if (m_ending == Ending::Swap)
        new SwapListener(*area.object(), frames);
}

std::optional<WallTime> ViewAdapter::Private::nextStart()
{
    if (m_binding.engine())
        followView();
    const ViewArea& area = m_binding.area();
    const bool swaps = m_ending == Ending::Swap;
    const QWindow* native = area.widget() ? area.widget()->window()->windowHandle() : area.window();
    m_sync.exchange({swaps ? VsyncStatus::Control::SetByHost : VsyncStatus::Control::NoSwap,
                     swaps && native && native->requestedFormat().swapInterval() != 0});
    m_shape.exchange({.canBeSeen = area.canBeSeen(),
                      .refreshRate = area.screen()->refreshRate(),
                      .isComposed = swaps && area.widget()});
    return frames->nextStart();
}

void ViewAdapter::Private::wake()
{
    if (const std::optional<WallTime> start = nextStart())
        m_pacer.wakeAt(*start);
}

void ViewAdapter::Private::startFrame()
{
    const std::optional<WallTime> start = nextStart();
    if (!start)
        return;
    if (*start > Timer::now())
        return m_pacer.wakeAt(*start);

    frames->ask();
    m_awaitsRepaint = false;
    requestRepaint();
    // An instrument that is drawn now shares this frame's swap.
    if (shape().isComposed)
        m_binding.offerGap();
    Q_EMIT m_adapter.frameStarting();
}

void ViewAdapter::Private::requestRepaint()
{
    const ViewArea& area = m_binding.area();
    // A QQuickWidget's `update` would only show its last picture again. This slot renders a new one first.
    const char* const slot = area.widget() ? "triggerUpdate()" : "update()";
    const QMetaObject& type = *area.object()->metaObject();
    if (const int index = type.indexOfSlot(slot);
        index >= 0 && (area.window() || area.widget()->inherits("QQuickWidget"))) {
        type.method(index).invoke(area.object());
    } else if (area.window()) {
        area.window()->requestUpdate();
    } else {
        area.widget()->update();
        // A widget that other widgets cover gets no paint event.
        if (m_ending == Ending::Repaint)
            finishAfterRepaint();
    }
}

/// Qt repaints widgets from an event of low priority, so one that is lower still comes after the painting.
void ViewAdapter::Private::finishAfterRepaint()
{
    if (!std::exchange(m_awaitsRepaint, true))
        QCoreApplication::postEvent(this, new QEvent(QEvent::User), Qt::LowEventPriority - 1);
}

void ViewAdapter::Private::customEvent(QEvent* /*event*/)
{
    if (std::exchange(m_awaitsRepaint, false))
        frames->finish();
}

bool ViewAdapter::Private::eventFilter(QObject* watched, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::Show || type == QEvent::Expose)
        m_pacer.wakeAt(Timer::now());
    const ViewArea& area = m_binding.area();
    if (watched != (isOfKeyboard(type) ? area.keyTarget() : area.object()))
        return false;

    if (type == QEvent::Paint && m_ending == Ending::Repaint) {
        frames->noteRepaint();
        finishAfterRepaint();
    } else if (type == QEvent::UpdateRequest && m_ending == Ending::Release) {
        finishAfterRepaint();
    } else if (type == QEvent::UpdateRequest && area.window() && frames->isTooEarlyToRender()) {
        // Qt Quick would block this thread until the swap, and then render the same picture again.
        area.window()->requestUpdate();
        return true;
    }
    if ((type == QEvent::KeyPress || type == QEvent::ShortcutOverride) && isTypingIn(area, m_binding.engine()))
        return false;
    if (m_binding.handle(*event) != ViewBinding::Use::Claimed)
        return false;
    event->accept();
    return true;
}

class ViewAdapter::Frame::Private {
public:
    explicit Private(const std::shared_ptr<HostFrames>& frames) : picture(frames->begin()), m_frames(frames) {}
    Private(const Private&) = delete;
    Private& operator=(const Private&) = delete;
    ~Private()
    {
        if (const std::shared_ptr<HostFrames> frames = m_frames.lock())
            frames->release(*picture);
    }

    const std::shared_ptr<const HostFrames::Picture> picture;

private:
    const std::weak_ptr<HostFrames> m_frames;
};

const Scene& ViewAdapter::Frame::scene() const
{
    return d->picture->scene;
}

const std::any* ViewAdapter::Frame::publishedEarlier() const
{
    return d->picture->publishedEarlier.get();
}

float ViewAdapter::Frame::blend() const
{
    return d->picture->blend;
}

ViewAdapter::ViewAdapter(GameEngine& engine, QWidget* widget)
    : d(std::make_unique<Private>(*this, engine, ViewArea(widget)))
{
}

ViewAdapter::ViewAdapter(GameEngine& engine, QWindow* window)
    : d(std::make_unique<Private>(*this, engine, ViewArea(window)))
{
}

ViewAdapter::~ViewAdapter() = default;

ViewAdapter::Frame ViewAdapter::beginFrame()
{
    return Frame(std::make_shared<const Frame::Private>(d->frames));
}

} // namespace tickwork
