#pragma once

#include "livefeed.h"
#include "settingeditor.h"

namespace tickwork {

class Timeline;

/// The docks that show the live trace. Each function makes one dock's widget.
class InstrumentPanels {
    Q_DECLARE_TR_FUNCTIONS(InstrumentPanels)

public:
    /// The span that the live charts cover.
    static constexpr Nanos chartTime = 10s;

    static QWidget* frameTimes(LiveFeed& feed);
    static Timeline* timeline(LiveFeed& feed);
    /// The histogram, the lows, and animation error.
    static QWidget* smoothness(LiveFeed& feed);
    /// Where input latency goes, and each input's.
    static QWidget* latency(LiveFeed& feed);
    static QWidget* load(EngineControl& control, SettingEditor& editor,
                         const std::function<void(Nanos)>& addFrameHitch);
    /// One line, for the status bar. `prompt` gives what the view is asking of the player, if anything.
    static QWidget* verdict(const EngineControl& control, LiveFeed& feed, std::function<QString()> prompt,
                            std::function<bool()> mayAdvise);
    /// The measured UPS and FPS, for the status bar too.
    static QWidget* rates(LiveFeed& feed);

    static QWidget* column(std::initializer_list<QWidget*> widgets);
};

} // namespace tickwork
