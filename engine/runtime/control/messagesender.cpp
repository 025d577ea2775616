#include "enginecontrol.h"
#include "looplink.h"

#include <tickwork/gameengine.h>

namespace tickwork {

struct MessageSender::Private {
    std::string name;
    std::shared_ptr<const EngineControl::PresentLink> link;
    std::shared_ptr<std::atomic<std::int64_t>> dropped = std::make_shared<std::atomic<std::int64_t>>(0);
};

MessageSender GameEngine::messageSender(const QString& name)
{
    MessageSender sender;
    sender.d = std::make_shared<const MessageSender::Private>(MessageSender::Private{name.toStdString(), d->m_link});
    if (sender.d->name.size() > Message::maxNameBytes)
        d->warn(tr("The name of a message can have at most 256 bytes, so this sender will drop everything."));
    return sender;
}

bool MessageSender::send(std::string_view bytes) const
{
    if (!d)
        return false;
    const std::shared_ptr<LoopLink> link = d->link->copy().lock();
    if (link && d->name.size() <= Message::maxNameBytes && bytes.size() <= Message::maxBytes &&
        link->offer({{d->name, std::string(bytes), true}, d->dropped}))
        return true;
    ++*d->dropped;
    return false;
}

std::int64_t MessageSender::dropped() const
{
    return d ? d->dropped->load() : 0;
}

} // namespace tickwork
