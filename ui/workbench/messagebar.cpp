#include "messagebar.h"

#include "plaintext.h"
#include "wording.h"

#include <QHBoxLayout>
#include <QPushButton>
#include <QStyle>

namespace tickwork {

namespace {
constexpr qsizetype mostMessages = 3;
constexpr qsizetype longestMessage = 600;
} // namespace

MessageBar::MessageBar() : m_label(plainLabel()), m_restart(new QPushButton(tr("Restart")))
{
    setFrameShape(QFrame::StyledPanel);
    setAccessibleName(tr("Messages"));
    auto* icon = new QLabel;
    icon->setPixmap(style()->standardIcon(QStyle::SP_MessageBoxInformation).pixmap(20));
    m_label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_label->setMinimumWidth(1);
    auto* close = new QPushButton(tr("Dismiss"));
    connect(close, &QPushButton::clicked, this, &MessageBar::dismiss);
    connect(m_restart, &QPushButton::clicked, this, &MessageBar::restartRequested);

    auto* layout = new QHBoxLayout(this);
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
    m_label->setText(text());
    show();
}

void MessageBar::offerRestart(bool offered)
{
    m_restart->setVisible(offered);
}

void MessageBar::dismiss()
{
    m_messages.clear();
    offerRestart(false);
    hide();
}

} // namespace tickwork
