#pragma once

#include <tickwork/gameengine.h>

#include <any>
#include <memory>

class QWidget;
class QWindow;

namespace tickwork {

/// Makes a widget or a window of your own an engine's view. It asks for a repaint when a frame is due, gives that the
/// two ticks to blend, has the frames counted, and sends the game the keyboard and pointer. Link Tickwork::Adapter.
///
/// It lives on the GUI thread. It has no parent, and owns neither the engine nor the view: any of the three may be
/// destroyed first.
class ViewAdapter : public QObject {
    Q_OBJECT

public:
    /// What one frame shows. It never changes, so it may be kept, or read on any thread.
    class Frame {
    public:
        /// Already blended. Empty before the game has started.
        const Scene& scene() const;
        /// What the two ticks gave to `Scene::publish`. Both are null if the later one gave no T; otherwise neither is.
        /// With nothing to blend, as in a pause, they are the same.
        template <typename T>
        const T* earlier() const
        {
            const T* value = std::any_cast<T>(publishedEarlier());
            return value && later<T>() ? value : later<T>();
        }
        /// As `earlier`, for the later tick.
        template <typename T>
        const T* later() const
        {
            return std::any_cast<T>(scene().published().get());
        }
        /// Where this frame lies between the earlier tick, at 0, and the later one, at 1.
        float blend() const;

    private:
        friend class ViewAdapter;
        class Private;
        explicit Frame(std::shared_ptr<const Private> data) : d(std::move(data)) {}
        const std::any* publishedEarlier() const;

        std::shared_ptr<const Private> d;
    };

    /// For a QGraphicsView, or another scroll area, it is the viewport that is repainted. A widget that took no focus
    /// now does, and gets the pointer's moves.
    ViewAdapter(GameEngine& engine, QWidget* widget);
    /// For a QWindow, such as a QQuickWindow.
    ViewAdapter(GameEngine& engine, QWindow* window);
    ~ViewAdapter() override;

    /// Call it where you paint, or from `frameStarting`; Qt Quick's render thread may call it too. The frame is counted
    /// when the view has swapped, if it has a `frameSwapped` signal; otherwise after a widget's repaint, or else when
    /// the result goes out of scope. Calls before that get the same picture.
    Frame beginFrame();

Q_SIGNALS:
    /// A frame is on its way to the screen, and has not been swapped. What you change now goes out with it: move your
    /// items here, or call their `update`.
    void frameStarting();

private:
    class Private;
    std::unique_ptr<Private> d;
};

} // namespace tickwork
