#pragma once

#include "framedriver.h"
#include "framegaps.h"
#include "viewinput.h"

namespace tickwork {

/// The GUI thread's side of any view. It follows an engine, keeps the view's FrameDriver supplied with orders, and
/// sends the engine the keyboard and pointer.
class ViewBinding : public QObject {
public:
    /// How much of an event the game took.
    enum class Use {
        None,
        /// The view's own handlers get it too.
        Shared,
        /// A key that the game claims, which nothing else may act on.
        Claimed
    };

    ViewBinding(ViewKind kind, Surface& surface);
    ~ViewBinding() override;

    const ViewArea& area() const { return m_area; }
    /// This also lets a widget get the events that a game needs.
    void setArea(const ViewArea& area);
    /// For a driver that takes its orders from here. It must go before this does.
    FrameDriver::Ties ties() { return {m_kind, m_surface, m_mailbox, m_warned.button()}; }

    GameEngine* engine() const { return m_engine; }
    void setEngine(GameEngine* engine);
    /// For a view that gets its input passed on by the widget that has the focus.
    void setInputWidget(QWidget& widget) { m_input.capture.setArea(ViewArea(&widget)); }
    /// Adds this much work to the next frame.
    void addFrameHitch(Nanos length);
    /// Makes a resting view paint again.
    virtual void repaint();
    /// For each of the view's events, before the view itself gets it.
    Use handle(QEvent& event);

    /// Tells the instruments that they may be drawn now.
    void offerGap();
    /// Whether the statistics are of this view's frames.
    bool isCounted() const { return m_orders.log != nullptr; }
    void warn(const QString& message);

protected:
    virtual void showNewGame();
    const FrameDriver::Orders& orders() const { return m_orders; }
    Camera lastCamera();
    ViewInput& input() { return m_input; }
    const ViewInput& input() const { return m_input; }

private:
    void detach();
    void sendOrders();
    void sendAspect();
    void sendKeyLabels();
    bool mayTellOfNewLayout(const QEvent& event);
    void updateCapture();
    void sendInput(const Event& event, WallTime stamp);

    ViewKind m_kind;
    Surface& m_surface;
    ViewArea m_area;
    GameEngine* m_engine = nullptr;
    /// These two are that engine's, while there is one.
    EngineControl* m_control = nullptr;
    FrameGaps* m_gaps = nullptr;
    bool m_hasWarnedOfCapture = false;
    /// What each physical key last typed.
    std::map<quint32, int> m_typed;
    ViewInput m_input;
    FrameDriver::Orders m_orders;
    Guarded<FrameDriver::Mailbox> m_mailbox;
    Doorbell m_warned;
};

} // namespace tickwork
