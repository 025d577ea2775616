#include "messagebar.h"

#include "plaintext.h"
#include "wording.h"

#include <QEvent>
#include <QHBoxLayout>
#include <QPushButton>
#include <QStyle>

namespace tickwork {

namespace {
constexpr qsizetype mostMessages = 3;
constexpr qsizetype longestMessage = 600;
} // namespace

MessageBar::MessageBar(QWidget& view) : m_view(view), m_label(plainLabel()), m_restart(new QPushButton(tr("Restart")))
{
    view.installEventFilter(this);
    setFrameShape(QFrame::StyledPanel);
    setAutoFillBackground(true);
    setAccessibleName(tr("Messages"));
    auto* icon = new QLabel;
    icon->setPixmap(style()->standardIcon(QStyle::SP_MessageBoxInformation).pixmap(20));
    m_label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_label->setMinimumWidth(1);
    auto* close = new QPushButton(tr("Dismiss"));
    connect(close, &QPushButton::clicked, this, &MessageBar::dismiss);
    connect(m_restart, &QPushButton::clicked, this, &MessageBar::restartRequested);

    auto* layout = new QHBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->setContentsMargins(6, 4, 6, 4);
    layout->addWidget(icon);
    layout->addWidget(m_label, 1);
    layout->addWidget(m_restart);
    layout->addWidget(close);
    dismiss();
}

void MessageBar::add(const QString& message)
{
    const QString line = Wording::printable(message.left(longestMessage));
    m_messages.removeAll(line);
    m_messages = m_messages.mid(std::max<qsizetype>(m_messages.size() - (mostMessages - 1), 0)) << line;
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
    m_label->setText(text());
    const int needed = std::max(heightForWidth(m_view.width()), m_restart->sizeHint().height());
    setGeometry(m_view.x(), m_view.y(), m_view.width(), std::min(needed, m_view.height()));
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

void MessageBar::dismiss()
{
    m_messages.clear();
    offerRestart(false);
    hide();
}

} // namespace tickwork
