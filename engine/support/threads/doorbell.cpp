#include "doorbell.h"

#include <QCoreApplication>

namespace tickwork {

void Doorbell::Button::ring() const
{
    const auto wire = m_wire->lock();
    if (wire->bell && !std::exchange(wire->ringing, true))
        QCoreApplication::postEvent(wire->bell, new QEvent(QEvent::User), Qt::HighEventPriority);
}

Doorbell::Doorbell(std::function<void()> answer) : m_answer(std::move(answer))
{
    m_button.m_wire->with([&](auto& wire) { wire.bell = this; });
}

Doorbell::~Doorbell()
{
    m_button.m_wire->with([&](auto& wire) { wire.bell = nullptr; });
}

void Doorbell::customEvent(QEvent* /*event*/)
{
    m_button.m_wire->with([&](auto& wire) { wire.ringing = false; });
    // A copy, since the answer may destroy this doorbell.
    const std::function<void()> answer = m_answer;
    answer();
}

} // namespace tickwork
