#include "viewbinding.h"

#include "timer.h"

#include <QKeyEvent>
#include <QWidget>

namespace tickwork {

ViewBinding::ViewBinding(QWidget& view, ViewKind kind, Surface& surface)
    : m_kind(kind), m_surface(surface), m_view(view),
      m_input(view, [this](const Event& event, WallTime stamp) { sendInput(event, stamp); }), m_warned([this] {
          const QStringList warnings =
              m_mailbox.with([](auto& mailbox) { return std::exchange(mailbox.warnings, {}); });
          for (const QString& warning : warnings)
              warn(warning);
      })
{
    m_input.orbitMoved = [this] { repaint(); };
}

void ViewBinding::prepareWidget(QWidget& view)
{
    view.setFocusPolicy(Qt::StrongFocus);
    view.setMouseTracking(true);
    view.setAccessibleName(QCoreApplication::translate("tickwork::ViewHost", "Game view"));
}

ViewBinding::~ViewBinding()
{
    detach();
}

std::unique_ptr<FrameDriver> ViewBinding::makeDriver()
{
    return std::make_unique<FrameDriver>(m_surface, m_mailbox, m_warned.button());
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
    m_input.orbit = {};
    m_input.claimedKeys = m_engine ? m_engine->game().claimedKeys : std::vector<Key>();
    m_input.capture.gameClaimsEscape = m_input.claims(Key::Escape);
    m_input.takesText = m_engine && m_engine->game().takesText;
    m_view.setAttribute(Qt::WA_InputMethodEnabled, m_input.takesText);
    writeNotes();
}

void ViewBinding::present(const Presentation& presentation)
{
    if (std::exchange(m_presentation, presentation) != presentation)
        writeNotes();
}

void ViewBinding::addFrameHitch(Nanos length)
{
    m_mailbox.with([&](auto& mailbox) { mailbox.hitch += length; });
}

/// It moves in steps, so that dragging the window's edge does not make new glyphs for every size.
float ViewBinding::captionScale() const
{
    const int quarters = std::min(m_view.width() * 4 / 600, m_view.height() * 4 / 480);
    return static_cast<float>(std::max(quarters, 4)) / 4;
}

void ViewBinding::writeNotes()
{
    const Presentation& shown = m_presentation;
    const std::string keys = m_engine ? m_engine->game().keys : std::string();
    const auto add = [](std::vector<Text>& texts, const std::string& text, Anchor anchor, float size,
                        std::uint32_t color = 0xd5dae6) {
        if (!text.empty())
            texts.push_back({text, {anchor, size, Color::rgb(color)}});
    };
    constexpr std::uint32_t gold = Look::labelColor;
    m_captionScale = captionScale();
    FrameDriver::Notes notes;
    add(notes.leftHalf, shown.leftLabel.toStdString(), Anchor::Bottom, Look::labelSize * m_captionScale, gold);
    add(notes.usual, shown.rightLabel.toStdString(), Anchor::Bottom, Look::labelSize * m_captionScale, gold);
    add(notes.usual, shown.prompt.toStdString(), Anchor::Bottom, 18 * m_captionScale, gold);
    notes.overEmptyScene = notes.usual;
    // The keys would share the foot of the view with those.
    if (notes.usual.empty())
        add(notes.usual, keys, Anchor::BottomLeft, 12);
    if (shown.fillsEmptyScene)
        add(notes.overEmptyScene, keys, Anchor::Top, 22);
    else
        notes.overEmptyScene = notes.usual;
    for (std::vector<Text>* texts : {&notes.usual, &notes.overEmptyScene})
        add(*texts, shown.rates.toStdString(), Anchor::TopRight, Look::labelSize * m_captionScale, gold);

    m_orders.notes = std::make_shared<const FrameDriver::Notes>(std::move(notes));
    m_orders.split = shown.split;
    m_input.isSplit = shown.split != Split::None;
    repaint();
}

void ViewBinding::setRenderer(std::unique_ptr<Renderer> renderer)
{
    m_mailbox.with([&](auto& mailbox) { mailbox.renderer = std::move(renderer); });
    repaint();
}

void ViewBinding::setCamera(ViewCamera::Function camera)
{
    m_orders.camera = std::make_shared<ViewCamera>(std::move(camera));
    repaint();
}

Camera ViewBinding::cameraOf(const Scene& scene)
{
    return m_orders.camera->from(scene.camera, [this](const QString& message) { warn(message); });
}

void ViewBinding::updateCapture()
{
    const bool isWanted = m_engine && m_mailbox.with([](const auto& mailbox) { return mailbox.capturesPointer; });
    m_input.capture.update(isWanted,
                           isWanted && m_engine->state() == GameEngine::State::Running && !m_engine->isReplaying());
    if (isWanted && !PointerCapture::isPossible() && !std::exchange(m_hasWarnedOfCapture, true))
        warn(QObject::tr("Under Wayland the pointer cannot be held, so it stops at the view's edge. With "
                         "QT_QPA_PLATFORM=xcb it can."));
}

void ViewBinding::resetCamera()
{
    m_input.orbit = {};
    repaint();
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
    m_orders.orbit = m_input.orbit;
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
    if (m_orders.log && m_engine && m_view.isVisible())
        m_control->holdInput(AspectEvent{m_input.aspect()});
}

bool ViewBinding::handle(QEvent& event, const std::function<bool()>& base)
{
    if (event.isInputEvent()) {
        m_mailbox.with([&](const auto& mailbox) {
            m_input.camera = mailbox.camera;
            m_input.isFlat = mailbox.isFlat;
        });
        updateCapture();
    }
    if (event.type() == QEvent::Resize || event.type() == QEvent::Show)
        sendAspect();
    if (event.type() == QEvent::Resize && captionScale() != m_captionScale)
        writeNotes();
    if (event.type() == QEvent::WindowActivate || event.type() == QEvent::Enter) {
        m_mailbox.with([](auto& mailbox) { mailbox.mayBeSeen = true; });
        m_surface.wake();
    }
    const bool isForGame = m_input.handle(event);
    // The base class would move the focus on at a claimed Tab.
    const bool isClaimed = event.type() == QEvent::KeyPress && m_input.isClaimed(static_cast<QKeyEvent&>(event));
    const bool recognised = !isClaimed && base();
    if (isForGame)
        event.accept();
    return isForGame || recognised;
}

Ray ViewBinding::rayAt(QPointF place)
{
    Camera camera = m_mailbox.with([](const auto& mailbox) { return mailbox.camera; });
    // A view at rest may not have painted its newest scene yet.
    if (m_orders.frames && !m_orders.frames->state().isRunning) {
        FrameReader reader(m_orders.frames);
        if (const auto picture = reader.read({Timer::now(), {}}, false))
            camera = cameraOf(picture->scene);
    }
    return rayOf(camera, m_input.orbit, m_input.pointerAt(place));
}

std::optional<Hit> ViewBinding::pick(QPointF place)
{
    if (!m_orders.frames)
        return std::nullopt;
    FrameReader reader(m_orders.frames);
    const auto picture =
        reader.read({Timer::now(), {}}, m_orders.settings.interpolation && m_orders.frames->state().isRunning);
    return picture ? picture->scene.pick(rayOf(cameraOf(picture->scene), m_input.orbit, m_input.pointerAt(place)))
                   : std::nullopt;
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
