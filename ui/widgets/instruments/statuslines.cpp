#include "explanations.h"
#include "instrumentpanels.h"
#include "wording.h"

#include <QPainter>

namespace tickwork {

namespace {

class VerdictLine : public Instrument {
public:
    VerdictLine(const EngineControl& control, const LiveFeed& feed, std::function<QString()> prompt,
                std::function<bool()> mayAdvise)
        : Instrument(InstrumentPanels::tr("Verdict")), m_control(control), m_feed(feed), m_prompt(std::move(prompt)),
          m_mayAdvise(std::move(mayAdvise))
    {
        setObjectName("verdict");
    }
    QSize sizeHint() const override { return {100, fontMetrics().height() + 2}; }

private:
    QString verdict() const
    {
        const GameEngine& engine = m_feed.engine();
        if (!m_control.problem().isEmpty())
            return Wording::printable(m_control.problem());
        if (!m_feed.meter().vsync().windowSwaps)
            return Explanations::windowDoesNotSwap();
        if (QString prompt = m_prompt(); !prompt.isEmpty())
            return prompt;
        if (m_feed.isFrozen() && engine.state() == GameEngine::State::Paused)
            return InstrumentPanels::tr("The game is paused (F5), and the charts are held (F9).");
        if (m_feed.isFrozen())
            return InstrumentPanels::tr("The charts are held, and the game goes on. F9 releases them.");
        if (engine.isReplaying() && engine.state() == GameEngine::State::Paused)
            return InstrumentPanels::tr(
                       "At tick %1 of the recording. F5 plays it; Take over (Ctrl+T) lets you play from here.")
                .arg(engine.tick());
        if (engine.state() == GameEngine::State::Paused)
            return InstrumentPanels::tr("Paused at tick %1. F6 steps, and F5 goes on.").arg(engine.tick());
        if (engine.state() == GameEngine::State::Starting)
            return InstrumentPanels::tr("Starting…");
        return Explanations::verdict(m_feed.recent(), engine.settings(), m_mayAdvise());
    }

    void draw(QPainter& painter) override
    {
        setAccessibleDescription(verdict());
        painter.drawText(rect().adjusted(4, 0, 0, 0), Qt::AlignVCenter,
                         fontMetrics().elidedText(accessibleDescription(), Qt::ElideRight, width() - 4));
    }
    QString toolTipAt(QPointF /*place*/) const override { return accessibleDescription(); }

    const EngineControl& m_control;
    const LiveFeed& m_feed;
    std::function<QString()> m_prompt;
    std::function<bool()> m_mayAdvise;
};

class RatesLine : public Instrument {
public:
    explicit RatesLine(const LiveFeed& feed) : Instrument(InstrumentPanels::tr("Measured rates")), m_feed(feed)
    {
        setObjectName("rates");
    }
    QSize sizeHint() const override
    {
        return {fontMetrics().horizontalAdvance(Wording::rates(8888, 888.8)) + 12, fontMetrics().height() + 2};
    }

private:
    void draw(QPainter& painter) override
    {
        const LoopStats& stats = m_feed.held() ? m_feed.held()->stats : m_feed.stats();
        setAccessibleDescription(Wording::rates(stats.ups, stats.fps));
        if (m_feed.held())
            painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(rect().adjusted(0, 0, -4, 0), Qt::AlignVCenter | Qt::AlignRight, accessibleDescription());
    }

    const LiveFeed& m_feed;
};

} // namespace

QWidget* InstrumentPanels::rates(LiveFeed& feed)
{
    return feed.add(new RatesLine(feed));
}

QWidget* InstrumentPanels::verdict(const EngineControl& control, LiveFeed& feed, std::function<QString()> prompt,
                                   std::function<bool()> mayAdvise)
{
    return feed.add(new VerdictLine(control, feed, std::move(prompt), std::move(mayAdvise)));
}

} // namespace tickwork
