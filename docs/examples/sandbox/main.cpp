// A Box2D sandbox in a window of its own. world.h is the game, and window.h is the host.
#include "window.h"

#include <QApplication>

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    Window window;
    window.show();
    return QApplication::exec();
}
