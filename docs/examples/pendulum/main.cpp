// A controller that is tuned while it runs. pendulum.h is the simulation, and window.h is the tool around it.
#include "window.h"

#include <QApplication>

int main(int argc, char** argv)
{
    tickwork::GameView::prepareApplication();
    const QApplication application(argc, argv);
    Window window;
    window.show();
    return QApplication::exec();
}
