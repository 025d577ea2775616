#include "canvas.h"

#include "globject.h"

namespace tickwork {

namespace {

template <typename Function>
std::optional<QString> failureOf(Function function)
{
    try {
        function();
        return std::nullopt;
    } catch (const std::exception& error) {
        return QString::fromUtf8(error.what());
    } catch (...) {
        return QStringLiteral("an exception that is not a std::exception");
    }
}

} // namespace

void Canvas::setRenderer(std::unique_ptr<Renderer> renderer)
{
    m_isBuiltIn = !renderer;
    m_hasGivenUp = false;
    m_nextRenderer = renderer ? std::move(renderer) : std::make_unique<Renderer>();
}

std::optional<QString> Canvas::draw(const Pane& pane, const Orbit& orbit, const Target& target)
{
    m_half.reset();
    return drawPane(pane, orbit, target, m_text);
}

std::optional<QString> Canvas::drawSplit(const Pane& left, const Pane& right, const Orbit& orbit, const Target& target)
{
    GLint whole = 0;
    gl().glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &whole);
    resetGlState();
    gl().glClearColor(0.5F, 0.5F, 0.5F, 1);
    gl().glClear(GL_COLOR_BUFFER_BIT);

    // What the halves leave between them is the dividing line.
    const QSize size = QSize(target.size.width() / 2 - 1, target.size.height()).expandedTo({1, 1});
    if (!m_half || m_half->size() != size)
        m_half.emplace(size, QOpenGLFramebufferObject::CombinedDepthStencil);
    const auto drawHalf = [&](const Pane& pane, std::optional<TextOverlay>& text, int x) {
        gl().glBindFramebuffer(GL_FRAMEBUFFER, m_half->handle());
        std::optional<QString> failure = drawPane(pane, orbit, {size, target.pixelRatio, target.multisampling}, text);
        gl().glBindFramebuffer(GL_FRAMEBUFFER, static_cast<GLuint>(whole));
        gl().glBindFramebuffer(GL_READ_FRAMEBUFFER, m_half->handle());
        gl().glBlitFramebuffer(0, 0, size.width(), size.height(), x, 0, x + size.width(), size.height(),
                               GL_COLOR_BUFFER_BIT, GL_NEAREST);
        gl().glBindFramebuffer(GL_FRAMEBUFFER, static_cast<GLuint>(whole));
        return failure;
    };
    const std::optional<QString> failure = drawHalf(left, m_leftText, 0);
    return failure ? failure : drawHalf(right, m_text, target.size.width() - size.width());
}

std::optional<QString> Canvas::drawPane(const Pane& pane, const Orbit& orbit, const Target& target,
                                        std::optional<TextOverlay>& text)
{
    const Scene& scene = pane.shown.scene;
    if (m_nextRenderer) {
        releaseRenderer();
        m_renderer = std::move(m_nextRenderer);
    }
    const QSize size = target.size.expandedTo({1, 1});
    const float aspect = static_cast<float>(size.width()) / static_cast<float>(size.height());
    const Viewpoint point = viewpointOf(pane.camera.value_or(scene.camera), orbit, aspect);
    GLint framebuffer = 0;
    gl().glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &framebuffer);
    const auto restore = [&] {
        resetGlState();
        gl().glBindFramebuffer(GL_FRAMEBUFFER, static_cast<GLuint>(framebuffer));
        gl().glViewport(0, 0, size.width(), size.height());
    };
    if (m_hasGivenUp) {
        restore();
        gl().glClearColor(0, 0, 0, 1);
        gl().glClear(GL_COLOR_BUFFER_BIT);
        return std::nullopt;
    }
    const std::optional<QString> failure = failureOf([&] {
        if (!m_initialised)
            m_renderer->init();
        m_initialised = true;
        restore();
        const RenderFrame frame{scene,
                                point.view,
                                point.projection,
                                size.width(),
                                size.height(),
                                target.multisampling,
                                pane.shown.blend,
                                pane.shown.previous,
                                static_cast<float>(target.pixelRatio)};
        m_renderer->render(frame);
        restore();
        if (!text)
            text.emplace();
        text->draw(frame, pane.notes, target.pixelRatio);
    });
    if (!failure)
        return std::nullopt;
    m_hasGivenUp = m_isBuiltIn;
    if (m_hasGivenUp)
        return tr("The view stays black, since the built-in renderer failed: %1").arg(*failure);
    setRenderer(nullptr);
    return tr("The renderer failed, and the built-in one takes over: %1").arg(*failure);
}

void Canvas::releaseRenderer()
{
    if (std::exchange(m_initialised, false)) {
        if (const std::optional<QString> failure = failureOf([this] { m_renderer->cleanup(); }))
            qWarning("The renderer threw from cleanup(): %s", qUtf8Printable(*failure));
    }
    m_renderer->Renderer::cleanup();
}

void Canvas::release()
{
    releaseRenderer();
    m_text.reset();
    m_leftText.reset();
    m_half.reset();
}

} // namespace tickwork
