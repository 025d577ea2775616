#pragma once

#include "framedriver.h"
#include "framegaps.h"
#include "viewinput.h"

namespace tickwork {

/// The GUI thread's side of either view. It follows an engine, keeps the view's FrameDriver supplied with orders, and
/// sends the engine the keyboard and pointer.
class ViewBinding final : public QObject, public ViewExtras {
public:
    ViewBinding(QWidget& view, ViewKind kind, Surface& surface);
    ~ViewBinding() override;

    /// Lets a widget get the events that a game needs.
    static void prepareWidget(QWidget& view);
    /// A driver that takes its orders from here. It must go before this does.
    std::unique_ptr<FrameDriver> makeDriver();

    GameEngine* engine() const { return m_engine; }
    void setEngine(GameEngine* engine);
    void setRenderer(std::unique_ptr<Renderer> renderer);
    void setCamera(ViewCamera::Function camera);
    void resetCamera();
    void setInputWidget(QWidget& widget) override { m_input.capture.setWidget(widget); }
    void present(const Presentation& presentation) override;
    Orbit orbit() const override { return m_input.orbit; }
    void addFrameHitch(Nanos length) override;
    /// Makes a resting view paint again.
    void repaint();
    /// For a widget's `event`. `base` is the base class's handler, which also gets what goes to the game, so that a
    /// subclass's own handlers are called.
    bool handle(QEvent& event, const std::function<bool()>& base);

    Ray rayAt(QPointF place);
    std::optional<Hit> pick(QPointF place);
    /// Tells the instruments that they may be drawn now.
    void offerGap();
    /// Whether the statistics are of this view's frames.
    bool isCounted() const { return m_orders.log != nullptr; }
    void warn(const QString& message);

private:
    void detach();
    void showNewGame();
    float captionScale() const;
    void writeNotes();
    void sendOrders();
    void sendAspect();
    void updateCapture();
    Camera cameraOf(const Scene& scene);
    void sendInput(const Event& event, WallTime stamp);

    ViewKind m_kind;
    Surface& m_surface;
    QWidget& m_view;
    GameEngine* m_engine = nullptr;
    /// These two are that engine's, while there is one.
    EngineControl* m_control = nullptr;
    FrameGaps* m_gaps = nullptr;
    Presentation m_presentation;
    float m_captionScale = 1;
    bool m_hasWarnedOfCapture = false;
    ViewInput m_input;
    FrameDriver::Orders m_orders;
    Guarded<FrameDriver::Mailbox> m_mailbox;
    Doorbell m_warned;
};

} // namespace tickwork
