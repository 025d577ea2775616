#include "viewbinding.h"

#include "keyposition.h"

#include <QKeyEvent>

namespace tickwork {

ViewBinding::ViewBinding(ViewKind kind, Surface& surface)
    : m_kind(kind), m_surface(surface),
      m_input(m_area, [this](const Event& event, WallTime stamp) { sendInput(event, stamp); }), m_warned([this] {
          const QStringList warnings =
              m_mailbox.with([](auto& mailbox) { return std::exchange(mailbox.warnings, {}); });
          for (const QString& warning : warnings)
              warn(warning);
      })
{
}

ViewBinding::~ViewBinding()
{
    m_input.capture.update(false);
    detach();
}

void ViewBinding::setArea(const ViewArea& area)
{
    m_area = area;
    m_input.capture.setArea(area);
    if (auto* keyTarget = qobject_cast<QWidget*>(area.keyTarget())) {
        if (keyTarget->focusPolicy() == Qt::NoFocus)
            keyTarget->setFocusPolicy(Qt::StrongFocus);
        area.widget()->setMouseTracking(true);
    }
}

void ViewBinding::detach()
{
    m_input.releaseAll();
    if (!m_engine)
        return;
    m_control->disconnect(this);
    m_engine->disconnect(this);
    m_control->meter().detachView(this);
    m_control = nullptr;
    m_engine = nullptr;
}

void ViewBinding::setEngine(GameEngine* engine)
{
    detach();
    m_engine = engine;
    if (engine) {
        m_control = &EngineControl::of(*engine);
        m_gaps = &sharedBy<FrameGaps>(*m_control);
        m_control->meter().attachView(this, m_kind);
        connect(m_control, &EngineControl::closing, this, [this] { setEngine(nullptr); });
        connect(m_control, &EngineControl::gameChanged, this, &ViewBinding::showNewGame);
        connect(m_control, &EngineControl::runStarted, this, [this] {
            m_input.forgetKeys();
            repaint();
        });
        connect(m_control, &EngineControl::loopChanged, this, &ViewBinding::sendOrders);
        connect(engine, &GameEngine::settingsChanged, this, &ViewBinding::repaint);
        // This catches what has no signal: that the view has become the counted one, or that a frame has gone astray.
        connect(engine, &GameEngine::statsUpdated, this, &ViewBinding::sendOrders);
    }
    showNewGame();
}

void ViewBinding::showNewGame()
{
    m_input.claimedKeys = m_engine ? m_engine->game().claimedKeys : std::vector<Key>();
    m_input.capture.gameClaimsEscape = m_input.claims(Key::Escape);
    // A host's widget may have its own use for an input method, so this is touched only for a game that takes text.
    const bool takesText = m_engine && m_engine->game().takesText;
    auto* keyTarget = qobject_cast<QWidget*>(m_area.keyTarget());
    if (std::exchange(m_input.takesText, takesText) != takesText && keyTarget)
        keyTarget->setAttribute(Qt::WA_InputMethodEnabled, takesText);
    m_input.keysByPlace = m_engine && m_engine->game().keysByPlace;
    sendKeyLabels();
    repaint();
}

void ViewBinding::addFrameHitch(Nanos length)
{
    m_mailbox.with([&](auto& mailbox) { mailbox.hitch += length; });
}

Camera ViewBinding::lastCamera()
{
    return m_mailbox.with([](const auto& mailbox) { return mailbox.camera; });
}

void ViewBinding::updateCapture()
{
    const bool isWanted = m_engine && m_mailbox.with([](const auto& mailbox) { return mailbox.capturesPointer; });
    m_input.capture.update(isWanted && m_engine->state() == GameEngine::State::Running && !m_engine->isReplaying());
    if (isWanted && !PointerCapture::isPossible() && !std::exchange(m_hasWarnedOfCapture, true))
        warn(QObject::tr("The pointer cannot be held here, so it stops at the view's edge. On Wayland that takes the "
                         "protocols pointer-constraints and relative-pointer."));
}

void ViewBinding::repaint()
{
    ++m_orders.revision;
    sendOrders();
}

void ViewBinding::sendOrders()
{
    m_orders.frames = m_control ? m_control->frames() : nullptr;
    m_orders.log = m_control ? m_control->meter().logFor(this) : nullptr;
    m_orders.settings = m_engine ? m_engine->settings() : LoopSettings{};
    sendAspect();
    updateCapture();
    m_mailbox.with([&](auto& mailbox) { mailbox.orders = m_orders; });
    m_surface.wake();
}

void ViewBinding::sendInput(const Event& event, WallTime stamp)
{
    if (m_control)
        m_control->sendInput(event, stamp);
}

void ViewBinding::sendAspect()
{
    if (m_orders.log && m_engine && m_area.isVisible())
        m_control->holdInput(AspectEvent{m_input.aspect()});
}

void ViewBinding::sendKeyLabels()
{
    if (m_control)
        m_control->holdInput(m_input.keysByPlace ? readKeyLabels() : KeyLabels{});
}

/// X11 and Wayland send no event for a change of layout, but a key then types something else than it did.
bool ViewBinding::mayTellOfNewLayout(const QEvent& event)
{
    if (!m_input.keysByPlace)
        return false;
    if (event.type() != QEvent::KeyPress)
        return event.type() == QEvent::WindowActivate || event.type() == QEvent::FocusIn ||
               event.type() == QEvent::KeyboardLayoutChange;
    const auto& key = static_cast<const QKeyEvent&>(event);
    return key.modifiers() == Qt::NoModifier && std::exchange(m_typed[os::physicalKeyOf(key)], key.key()) != key.key();
}

ViewBinding::Use ViewBinding::handle(QEvent& event)
{
    if (event.isInputEvent()) {
        m_mailbox.with([&](const auto& mailbox) {
            m_input.camera = mailbox.camera;
            m_input.isFlat = mailbox.isFlat;
        });
    }
    if (event.type() == QEvent::Resize || event.type() == QEvent::Show)
        sendAspect();
    if (event.type() == QEvent::WindowActivate || event.type() == QEvent::Enter) {
        m_mailbox.with([](auto& mailbox) { mailbox.mayBeSeen = true; });
        m_surface.wake();
    }
    const bool isForGame = m_input.handle(event);
    // The layout comes from the window system, and a key should not wait for that.
    if (mayTellOfNewLayout(event))
        sendKeyLabels();
    // Only now, so that the click which gives a game the pointer is not a shot.
    if (event.isInputEvent())
        updateCapture();
    const bool isKey = event.type() == QEvent::KeyPress || event.type() == QEvent::ShortcutOverride;
    if (isKey && m_input.isClaimed(static_cast<QKeyEvent&>(event)))
        return Use::Claimed;
    return isForGame ? Use::Shared : Use::None;
}

void ViewBinding::warn(const QString& message)
{
    m_control ? m_control->warn(message) : qWarning("Tickwork: %s", qUtf8Printable(message));
}

void ViewBinding::offerGap()
{
    if (m_engine && m_orders.log)
        Q_EMIT m_gaps->began();
}

} // namespace tickwork
