#include "viewhost.h"

#include "nativechild.h"

#include <tickwork/directview.h>
#include <tickwork/gameview.h>

#include <QGuiApplication>
#include <QKeyEvent>
#include <QLibraryInfo>
#include <QPainter>
#include <QPointer>
#include <QVBoxLayout>
#include <QVersionNumber>

namespace tickwork {

namespace {

/// A GameView that is a window of its own costs far less, since Qt then composes only the view and not the docks too.
/// But Qt does not promise that such a window can be embedded, and from 6.8 on it stays black. So it is done only where
/// the test of the picture on screen has shown it to work.
bool canEmbedViewAsWindow()
{
    const QVersionNumber qt = QLibraryInfo::version();
    const QString platform = QGuiApplication::platformName();
    return qt.majorVersion() == 6 && qt.minorVersion() == 4 && (platform == "xcb" || platform == "wayland");
}

} // namespace

ViewHost::ViewHost(GameEngine& engine, ViewKind kind) : m_engine(engine)
{
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    // A view that the docks had squeezed to nothing would stop painting.
    setMinimumSize(16, 16);
    setAccessibleName(tr("Game view"));
    (new QVBoxLayout(this))->setContentsMargins({});
    makeView(kind);
    const auto followGame = [this] { setAttribute(Qt::WA_InputMethodEnabled, m_engine.game().takesText); };
    connect(&EngineControl::of(engine), &EngineControl::gameChanged, this, followGame);
    followGame();
}

bool ViewHost::gameClaims(Key key) const
{
    const std::vector<Key>& claimed = m_engine.game().claimedKeys;
    return std::count(claimed.begin(), claimed.end(), key) > 0;
}

ViewHost::~ViewHost()
{
    destroyView();
}

void ViewHost::present(const Presentation& presentation)
{
    m_presentation = presentation;
    binding().present(presentation);
}

void ViewHost::makeView(ViewKind kind)
{
    m_kind = kind;
    if (kind == ViewKind::Direct) {
        m_view = new DirectView(&m_engine, this);
        layout()->addWidget(view());
    } else if (!canEmbedViewAsWindow()) {
        m_view = new GameView(&m_engine);
        layout()->addWidget(view());
    } else {
        m_view = new GameView(&m_engine);
        view()->setWindowFlags(Qt::FramelessWindowHint | Qt::WindowTransparentForInput | Qt::WindowDoesNotAcceptFocus);
        view()->setAttribute(Qt::WA_QuitOnClose, false);
        view()->resize(contentsRect().size());
        view()->winId();
        m_container = embedWindow(view()->windowHandle(), *this);
    }
    view()->setFocusPolicy(Qt::NoFocus);
    view()->setAttribute(Qt::WA_TransparentForMouseEvents);
    binding().setInputWidget(*this);
    setRenderer(m_makeRenderer);
    binding().present(m_presentation);
}

void ViewHost::destroyView()
{
    // The view goes first, since its window is not the container's to delete.
    const QPointer<QWidget> container = std::exchange(m_container, nullptr);
    delete std::exchange(m_view, nullptr);
    delete container;
}

void ViewHost::setKind(ViewKind kind)
{
    if (kind == m_kind)
        return;
    destroyView();
    makeView(kind);
    Q_EMIT kindChanged();
}

void ViewHost::setRenderer(RendererFactory factory)
{
    m_makeRenderer = std::move(factory);
    m_view->setRenderer(m_makeRenderer ? m_makeRenderer() : nullptr);
}

QImage ViewHost::grabFramebuffer()
{
    // A change of size or margins may not have reached the view yet.
    layout()->activate();
    view()->resize(contentsRect().size());
    return m_view->grabFramebuffer();
}

bool ViewHost::event(QEvent* event)
{
    // Called and not sent, since Qt would pass what the view ignores back up to here.
    const auto forward = [&] { return view() && static_cast<QObject*>(view())->event(event) && event->isAccepted(); };
    switch (event->type()) {
    case QEvent::KeyPress:
        // Tab moves the focus on from here, not from the view.
        if (const int key = static_cast<QKeyEvent*>(event)->key();
            (key == Qt::Key_Tab || key == Qt::Key_Backtab) && !gameClaims(Key::Tab))
            break;
        [[fallthrough]];
    case QEvent::KeyRelease:
    case QEvent::ShortcutOverride:
    case QEvent::InputMethod:
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseMove:
    case QEvent::Wheel: {
        const bool isHandled = forward();
        const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
        if (key != 0 ? key < Qt::Key_Shift || key > Qt::Key_Alt : event->type() == QEvent::MouseButtonPress)
            Q_EMIT played();
        if (isHandled)
            return true;
        break;
    }
    case QEvent::Leave:
    case QEvent::FocusIn:
    case QEvent::FocusOut:
    case QEvent::KeyboardLayoutChange:
    case QEvent::WindowDeactivate:
        forward();
        break;
    case QEvent::Resize:
    case QEvent::ContentsRectChange:
        if (m_container)
            view()->resize(contentsRect().size());
        break;
    default:
        break;
    }
    return QWidget::event(event);
}

void ViewHost::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    if (m_container && isBeingGrabbed(painter, *this))
        painter.drawImage(contentsRect(), grabFramebuffer());
    else
        painter.fillRect(contentsRect(), Qt::black);
}

} // namespace tickwork
