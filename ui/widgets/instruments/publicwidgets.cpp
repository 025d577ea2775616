#include "instrumentpanels.h"
#include "portsof.h"
#include "scrubber.h"
#include "settingspanel.h"
#include "statisticspanel.h"
#include "timeline.h"

#include <tickwork/instruments.h>

#include <QPushButton>
#include <QVBoxLayout>

namespace tickwork {

namespace {

/// What a host's instruments share if they show one engine. They are drawn in turns, and are held still together.
class HostInstruments : public QObject {
public:
    static HostInstruments& of(GameEngine& engine)
    {
        static QHash<const GameEngine*, HostInstruments*> byEngine;
        HostInstruments*& shared = byEngine[&engine];
        if (!shared) {
            shared = new HostInstruments(portsOf(engine));
            connect(&shared->ports.game, &GamePort::closing, shared, [key = &engine] { delete byEngine.take(key); });
        }
        return *shared;
    }

    ~HostInstruments() override
    {
        for (const QPointer<QWidget>& panel : std::as_const(m_panels))
            delete panel;
    }

    /// Puts a panel into its public shell, for as long as the engine is there.
    void fill(QWidget& shell, QWidget* panel)
    {
        if (!shell.layout()) {
            (new QVBoxLayout(&shell))->setContentsMargins({});
            shell.setSizePolicy(panel->sizePolicy());
        }
        shell.layout()->addWidget(panel);
        m_panels.removeAll(nullptr);
        m_panels << panel;
    }

    const Ports ports;
    SavedSettings unsaved{QString()};
    LiveFeed feed{ports.game, ports.meter, ports.frames};
    SettingEditor editor{ports.game, unsaved};

private:
    explicit HostInstruments(const Ports& ofEngine) : ports(ofEngine)
    {
        connect(&editor, &SettingEditor::refused, &ports.game, &GamePort::warn);
    }

    QList<QPointer<QWidget>> m_panels;
};

} // namespace

ScrubberWidget::ScrubberWidget(GameEngine& engine, QWidget* parent) : QWidget(parent)
{
    HostInstruments& host = HostInstruments::of(engine);
    host.fill(*this, Scrubber::makeBar(host.ports.game, host.ports.recordings, host.feed,
                                       Scrubber::makeActions(host.ports.game, host.feed)));
}

SettingsWidget::SettingsWidget(GameEngine& engine, QWidget* parent) : QWidget(parent)
{
    HostInstruments& host = HostInstruments::of(engine);
    host.fill(*this, new SettingsPanel(host.ports.game, host.feed, host.editor, host.unsaved, {}));
}

StatisticsWidget::StatisticsWidget(GameEngine& engine, QWidget* parent) : QWidget(parent)
{
    HostInstruments& host = HostInstruments::of(engine);
    host.fill(*this, new StatisticsPanel(host.feed, host.unsaved));
}

FrameTimesWidget::FrameTimesWidget(GameEngine& engine, QWidget* parent) : QWidget(parent)
{
    HostInstruments& host = HostInstruments::of(engine);
    host.fill(*this, InstrumentPanels::frameTimes(host.feed));
}

TimelineWidget::TimelineWidget(GameEngine& engine, QWidget* parent) : QWidget(parent)
{
    HostInstruments& host = HostInstruments::of(engine);
    LiveFeed& feed = host.feed;
    host.fill(*this, InstrumentPanels::timeline(feed));
    // Selecting a frame holds the charts still, and a host has no menu to release them from.
    auto* release = new QPushButton(tr("Follow the game again"));
    host.fill(*this, release);
    release->setVisible(feed.isFrozen());
    connect(&feed, &LiveFeed::frozenChanged, release, &QWidget::setVisible);
    connect(release, &QPushButton::clicked, &feed, [&feed] { feed.setFrozen(false); });
}

} // namespace tickwork
