#pragma once

#include "enginecontrol.h"
#include "glviewbinding.h"

#include <tickwork/sceneview.h>

namespace tickwork {

/// The workbench's place for a view of either kind, which can be exchanged while the game runs. The focus and all input
/// belong to this widget, which passes them on.
class ViewHost : public QWidget {
    Q_OBJECT

public:
    using RendererFactory = std::function<std::unique_ptr<Renderer>()>;

    ViewHost(GameEngine& engine, ViewKind kind);
    ~ViewHost() override;

    ViewKind kind() const { return m_kind; }
    void setKind(ViewKind kind);
    /// Each new view gets a renderer from this.
    void setRenderer(RendererFactory factory);
    const RendererFactory& rendererFactory() const { return m_makeRenderer; }
    QImage grabFramebuffer();
    void resetCamera() { m_view->resetCamera(); }
    const Presentation& presentation() const { return m_presentation; }
    void present(const Presentation& presentation);
    void addFrameHitch(Nanos length) { binding().addFrameHitch(length); }
    Orbit orbit() const { return binding().orbit(); }
    bool gameClaims(Key key) const;

    QSize sizeHint() const override { return {600, 480}; }

Q_SIGNALS:
    void kindChanged();
    /// The view has just been given a click, or a key that cannot be the start of a shortcut.
    void played();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void makeView(ViewKind kind);
    void destroyView();
    QWidget* view() const { return m_view ? &m_view->asWidget() : nullptr; }
    GlViewBinding& binding() const { return m_view->viewBinding(); }

    GameEngine& m_engine;
    RendererFactory m_makeRenderer;
    Presentation m_presentation;
    ViewKind m_kind{};
    SceneView* m_view = nullptr;
    /// Null unless the view is a GameView in a native window of its own.
    QWidget* m_container = nullptr;
};

} // namespace tickwork
