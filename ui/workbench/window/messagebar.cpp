#include "messagebar.h"

#include "plaintext.h"
#include "wording.h"

#include <QEvent>
#include <QHBoxLayout>
#include <QPushButton>
#include <QStyle>

namespace tickwork {

namespace {
constexpr qsizetype mostMessages = 4;
constexpr qsizetype longestMessage = 600;
} // namespace

MessageBar::MessageBar(QWidget& view)
    : m_view(view), m_icon(new QLabel), m_label(plainLabel()), m_restart(new QPushButton(tr("Restart")))
{
    view.installEventFilter(this);
    setFrameShape(QFrame::StyledPanel);
    setAutoFillBackground(true);
    setAccessibleName(tr("Messages"));
    m_label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_label->setMinimumWidth(1);
    auto* close = new QPushButton(tr("Dismiss"));
    connect(close, &QPushButton::clicked, this, &MessageBar::dismiss);
    connect(m_restart, &QPushButton::clicked, this, &MessageBar::restartRequested);

    auto* layout = new QHBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->setContentsMargins(6, 4, 6, 4);
    layout->addWidget(m_icon);
    layout->addWidget(m_label, 1);
    layout->addWidget(m_restart);
    layout->addWidget(close);
    dismiss();
}

void MessageBar::add(const QString& message)
{
    const QString line =
        Wording::printable(message.size() > longestMessage ? tr("%1…").arg(message.left(longestMessage)) : message);
    m_messages.removeAll(line);
    m_messages << line;
    if (m_messages.size() > mostMessages) {
        m_messages.removeFirst();
        ++m_pushedOut;
    }
    fitToView();
    show();
}

void MessageBar::addRefusal(const QString& message)
{
    withdrawRefusal();
    add(message);
    m_refusal = m_messages.back();
}

void MessageBar::withdrawRefusal()
{
    if (m_messages.removeAll(std::exchange(m_refusal, {})) > 0)
        m_messages.isEmpty() ? dismiss() : fitToView();
}

void MessageBar::fitToView()
{
    QString shown = m_messages.size() > 1 ? "• " + m_messages.join("\n• ") : text();
    if (m_pushedOut > 0)
        shown += '\n' + tr("Earlier messages, not shown: %1.").arg(m_pushedOut);
    m_label->setText(shown);
    setToolTip(plainToolTip(shown));
    const auto icon = offersRestart() ? QStyle::SP_MessageBoxCritical : QStyle::SP_MessageBoxInformation;
    m_icon->setPixmap(style()->standardIcon(icon).pixmap(20));
    const int needed = std::max(heightForWidth(m_view.width()), m_restart->sizeHint().height());
    const int taken = m_messages.isEmpty() ? 0 : std::clamp(needed, 0, std::max(m_view.height() - 1, 0));
    setGeometry(m_view.geometry().adjusted(0, m_view.height() - taken, 0, 0));
    // Nothing can lie over a native window, so the picture makes way.
    m_view.setContentsMargins(0, 0, 0, taken);
}

bool MessageBar::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize && !m_messages.isEmpty())
        fitToView();
    return false;
}

void MessageBar::offerRestart(bool offered)
{
    m_restart->setVisible(offered);
    fitToView();
}

bool MessageBar::offersRestart() const
{
    return !m_restart->isHidden();
}

void MessageBar::dismiss()
{
    m_pushedOut = 0;
    m_messages.clear();
    offerRestart(false);
    hide();
}

} // namespace tickwork
