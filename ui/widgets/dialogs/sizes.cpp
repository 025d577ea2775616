#include "sizes.h"

#include <QScreen>
#include <QScrollArea>
#include <QVBoxLayout>

namespace tickwork {

QSize roomOnScreen(const QWidget& window)
{
    // A frame's true size is not known until the window has been shown.
    constexpr QSize frame(8, 32);
    return window.screen()->availableSize() - frame;
}

void fillWindow(QWidget& window, QWidget* content, QSize wanted)
{
    auto* scroller = new QScrollArea;
    scroller->setWidget(content);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    auto* layout = new QVBoxLayout(&window);
    layout->setContentsMargins({});
    layout->addWidget(scroller);
    window.resize(wanted.expandedTo(content->minimumSizeHint()).boundedTo(roomOnScreen(window)));
}

} // namespace tickwork
