#include "canvas.h"

#include "builtinrenderer.h"

namespace tickwork {

void Canvas::setRenderer(std::unique_ptr<Renderer> renderer)
{
    m_nextRenderer = renderer ? std::move(renderer) : std::make_unique<Renderer>();
}

std::optional<QString> Canvas::draw(const Scene& scene, const Orbit& orbit, std::span<const Text> notes,
                                    const Target& target)
{
    if (m_nextRenderer) {
        releaseRenderer();
        m_renderer = std::move(m_nextRenderer);
    }
    const QSize size = target.size.expandedTo({1, 1});
    const float aspect = static_cast<float>(size.width()) / static_cast<float>(size.height());
    const Viewpoint point = viewpointOf(scene.camera, orbit, aspect);
    try {
        if (!m_initialised)
            m_renderer->init();
        m_initialised = true;
        gl().glViewport(0, 0, size.width(), size.height());
        m_renderer->render({scene, point.view, point.projection, size.width(), size.height(), target.multisampling});
        if (!m_text)
            m_text.emplace();
        m_text->draw(scene.texts(), notes, size, target.pixelRatio);
    } catch (const std::exception& error) {
        setRenderer(nullptr);
        return QString::fromUtf8(error.what());
    }
    return std::nullopt;
}

void Canvas::releaseRenderer()
{
    try {
        if (std::exchange(m_initialised, false))
            m_renderer->cleanup();
    } catch (const std::exception& error) {
        qWarning("The renderer threw from cleanup(): %s", error.what());
    }
    m_renderer->m_builtIn.reset();
}

void Canvas::release()
{
    releaseRenderer();
    m_text.reset();
}

} // namespace tickwork
