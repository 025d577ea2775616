// A Qt Quick window as an engine's view. An item draws the robots on the render thread, and controls.qml steers the
// run.
#include "../robots.h"

#include <tickwork/viewadapter.h>

#include <QGuiApplication>
#include <QQuickItem>
#include <QQuickView>
#include <QSGRectangleNode>

using namespace tickwork;

class Swarm : public QQuickItem {
public:
    Swarm(GameEngine& engine, QQuickWindow& window) : QQuickItem(window.contentItem()), m_adapter(engine, &window)
    {
        setFlag(ItemHasContents);
        connect(&m_adapter, &ViewAdapter::frameStarting, this, &QQuickItem::update);
    }

protected:
    QSGNode* updatePaintNode(QSGNode* root, UpdatePaintNodeData* /*data*/) override
    {
        const ViewAdapter::Frame frame = m_adapter.beginFrame();
        const auto* earlier = frame.earlier<Places>();
        const auto* later = frame.later<Places>();
        if (!later)
            return root;
        if (!root) {
            root = new QSGNode;
            for (std::size_t i = 0; i < later->size(); ++i) {
                QSGRectangleNode* robot = window()->createRectangleNode();
                robot->setColor(QColor(0xff, 0xb7, 0x03));
                root->appendChildNode(robot);
            }
        }
        const QRectF field({}, window()->size());
        const double unit = std::min(field.width(), field.height()) / 2;
        std::size_t i = 0;
        for (QSGNode* robot = root->firstChild(); robot; robot = robot->nextSibling(), ++i) {
            const glm::vec2 place = glm::mix((*earlier)[i], (*later)[i], frame.blend());
            const QPointF centre = field.center() + unit * QPointF(place.x, -place.y);
            static_cast<QSGRectangleNode*>(robot)->setRect(centre.x() - 3, centre.y() - 3, 6, 6);
        }
        return root;
    }

private:
    ViewAdapter m_adapter;
};

int main(int argc, char** argv)
{
    const QGuiApplication application(argc, argv);
    GameEngine engine(Robots::info());
    engine.setSettings({.ups = Rate(20)});
    qmlRegisterSingletonInstance("Tickwork", 1, 0, "Game", &engine);

    QQuickView view;
    new Swarm(engine, view);
    view.setColor(QColor(0x10, 0x20, 0x30));
    view.setResizeMode(QQuickView::SizeRootObjectToView);
    view.setSource(QUrl("qrc:/controls.qml"));
    view.resize(640, 520);
    view.show();
    engine.start();
    return QGuiApplication::exec();
}
