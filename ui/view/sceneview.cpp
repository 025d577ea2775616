#include "glviewbinding.h"

#include <tickwork/sceneview.h>

namespace tickwork {

QWidget& SceneView::asWidget() const
{
    return *viewBinding().area().widget();
}

GameEngine* SceneView::engine() const
{
    return viewBinding().engine();
}

void SceneView::setEngine(GameEngine* engine)
{
    viewBinding().setEngine(engine);
}

void SceneView::setRenderer(std::unique_ptr<Renderer> renderer)
{
    viewBinding().setRenderer(std::move(renderer));
}

void SceneView::setCamera(std::function<Camera(const Camera&)> camera)
{
    viewBinding().setCamera(std::move(camera));
}

Ray SceneView::rayAt(QPointF place) const
{
    return viewBinding().rayAt(place);
}

std::optional<Hit> SceneView::pick(QPointF place) const
{
    return viewBinding().pick(place);
}

} // namespace tickwork
