#include "explanations.h"
#include "instrumentpanels.h"
#include "wording.h"

#include <QPainter>

namespace tickwork {

namespace {

class VerdictLine : public Instrument {
public:
    explicit VerdictLine(const LiveFeed& feed) : Instrument(InstrumentPanels::tr("Verdict")), m_feed(feed)
    {
        setObjectName("verdict");
    }
    QSize sizeHint() const override { return {100, fontMetrics().height() + 2}; }

private:
    QString verdict() const
    {
        const EngineCore& core = m_feed.core();
        if (!core.problem().isEmpty())
            return Wording::printable(core.problem());
        if (m_feed.isFrozen() && core.state() == GameEngine::State::Paused)
            return InstrumentPanels::tr("The game is paused (F5), and the instruments are frozen (F9).");
        if (m_feed.isFrozen())
            return InstrumentPanels::tr("The instruments are frozen, and the game goes on. F9 releases them.");
        if (core.status().isReplaying && core.state() == GameEngine::State::Paused)
            return InstrumentPanels::tr(
                       "At tick %1 of the recording. F5 plays it; Take over (Ctrl+T) lets you play from here.")
                .arg(core.status().tick);
        if (core.state() == GameEngine::State::Paused)
            return InstrumentPanels::tr("Paused at tick %1. F6 steps, and F5 goes on.").arg(core.status().tick);
        if (core.state() == GameEngine::State::Starting)
            return InstrumentPanels::tr("Starting…");
        return Explanations::verdict(m_feed.recent(), core.settings());
    }

    void draw(QPainter& painter) override
    {
        setAccessibleDescription(verdict());
        painter.drawText(rect().adjusted(4, 0, 0, 0), Qt::AlignVCenter,
                         fontMetrics().elidedText(accessibleDescription(), Qt::ElideRight, width() - 4));
    }
    QString toolTipAt(QPointF /*place*/) const override { return accessibleDescription(); }

    const LiveFeed& m_feed;
};

} // namespace

QWidget* InstrumentPanels::verdict(LiveFeed& feed)
{
    return feed.add(new VerdictLine(feed));
}

} // namespace tickwork
