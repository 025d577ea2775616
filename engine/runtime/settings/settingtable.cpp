#include "settingtable.h"

#include "values.h"

#include <bit>

namespace tickwork {

namespace {

constexpr int mostUps = 10'000;
constexpr int mostFps = 1000;
constexpr double leastSpeed = 0.01;
constexpr double mostSpeed = 100;
constexpr double mostLagMs = 3'600'000;
constexpr int mostSamples = 8;

Rate within(Rate rate, int most)
{
    return rate.hertz() < 1 ? Rate(1) : rate.hertz() > most ? Rate(most) : rate;
}

/// For a setting that also takes one word: says so when `read` refuses the text.
template <typename Read>
auto orWord(const QString& word, Read read)
{
    try {
        return read();
    } catch (const UsageError& error) {
        throw UsageError(SettingTable::tr("%1 (or %2)").arg(error.message(), word));
    }
}

} // namespace

std::vector<Setting> SettingTable::declare()
{
    using S = LoopSettings;
    using Control = Setting::Control;
    using Place = Setting::Place;
    return {
        {.name = "ups",
         .label = tr("&UPS"),
         .valueName = "RATE",
         .summary = tr("Ticks a second, 1 to 10000: 60, 59.94 or 60000/1001."),
         .help = tr("Updates a second: how often the game's state moves on. Every tick advances the same fixed time, "
                    "1/UPS, so the game behaves alike on any machine. More ticks answer input sooner and cost more."),
         .choices = {"1", "5", "10", "20", "30", "50", "59.94", "60", "120", "144", "240", "1000", "10000"},
         .read = [](const QString& text, S& s) { s.ups = Values::rate(text, 1, mostUps); },
         .write = [](const S& s) { return Values::text(s.ups); }},
        {.name = "fps",
         .label = tr("F&PS cap"),
         .valueName = "RATE",
         .summary = tr("Frame cap, 1 to 1000, or 0 for none; used when vsync is off or has no effect."),
         .help = tr("The most frames a second when the display does not set the pace, with vsync off or "
                    "without effect. Each frame aims at an absolute deadline, so errors do not add up. 0 is no cap."),
         .choices = {"0", "30", "50", "59.94", "60", "75", "120", "144", "240"},
         .read =
             [](const QString& text, S& s) {
                 if (Values::isOneOf(text, {"0", "off", "none"}))
                     s.fpsCap.reset();
                 else
                     s.fpsCap = orWord(tr("0 for no cap"), [&] { return Values::rate(text, 1, mostFps); });
             },
         .write = [](const S& s) { return s.fpsCap ? Values::text(*s.fpsCap) : QStringLiteral("0"); }},
        {.name = "vsync",
         .label = tr("Vs&ync"),
         .valueName = "on|off",
         .summary = tr("Let the display pace the frames."),
         .help = tr("Each frame waits for the display's next refresh, so none tears and none is wasted. Off, frames "
                    "follow the FPS cap. Ticks keep their own rate either way. F8 switches it."),
         .control = Control::Toggle,
         .read = [](const QString& text, S& s) { s.vsync = Values::toggle(text); },
         .write = [](const S& s) { return Values::onOff(s.vsync); }},
        {.name = "interpolation",
         .label = tr("&Interpolation"),
         .valueName = "on|off",
         .summary = tr("Draw between ticks."),
         .help =
             tr("Frames show a blend of two ticks, so motion is smooth at any UPS, at the price of about one tick "
                "of delay. Off, a frame repeats the newest tick. Set UPS to 5 and switch it to see. F7 switches it."),
         .control = Control::Toggle,
         .read = [](const QString& text, S& s) { s.interpolation = Values::toggle(text); },
         .write = [](const S& s) { return Values::onOff(s.interpolation); }},
        {.name = "prediction",
         .label = tr("Predi&ction"),
         .valueName = "on|off",
         .summary = tr("Draw towards a provisional next tick, which answers input sooner."),
         .help =
             tr("Runs the next tick early on a copy of the game, and again whenever input changes, so frames need not "
                "stay a tick behind. It costs extra ticks, and a small correction when input changes. F3 switches it."),
         .control = Control::Toggle,
         .place = Place::Folded,
         .read = [](const QString& text, S& s) { s.prediction = Values::toggle(text); },
         .write = [](const S& s) { return Values::onOff(s.prediction); }},
        {.name = "frame-start",
         .label = tr("Frame sta&rt"),
         .valueName = "early|late",
         .summary = tr("Under vsync, paint at once after a refresh, or just in time for the next."),
         .help =
             tr("Under vsync, an early frame is painted right after one refresh and then waits for the next. A late "
                "one starts just in time, so it shows newer input. After a missed refresh it starts earlier."),
         .control = Control::Choice,
         .choices = {"early", "late"},
         .choiceNames = {tr("early"), tr("late")},
         .place = Place::Folded,
         .read =
             [](const QString& text, S& s) {
                 if (!Values::isOneOf(text, {"early", "late"}))
                     throw UsageError(tr("\"%1\" is not early or late").arg(text));
                 s.frameStart = Values::isOneOf(text, {"early"}) ? FrameStart::Early : FrameStart::Late;
             },
         .write = [](const S& s) { return QString(s.frameStart == FrameStart::Early ? "early" : "late"); }},
        {.name = "align-ticks",
         .label = tr("Alig&n ticks"),
         .valueName = "on|off",
         .summary = tr("Run each tick just before a frame, where their rates allow it."),
         .help =
             tr("If a tick lasts a whole number of frames, or half of one, it is run just before a frame. Frames then "
                "answer input up to a frame sooner. The game's pace changes by 0.2% at most."),
         .control = Control::Toggle,
         .place = Place::Folded,
         .read = [](const QString& text, S& s) { s.alignTicks = Values::toggle(text); },
         .write = [](const S& s) { return Values::onOff(s.alignTicks); }},
        {.name = "speed",
         .label = tr("Spee&d"),
         .valueName = "X|max",
         .summary = tr("Game seconds a second, 0.01 to 100; max runs ticks back to back."),
         .help = tr("Slow motion and fast forward. It changes how often ticks run and never how much time each one "
                    "advances, so the game takes the same course. With max, ticks run back to back."),
         .choices = {"0.1", "0.25", "0.5", "1", "2", "4", "10", "max"},
         .read =
             [](const QString& text, S& s) {
                 s.speed = Values::isOneOf(text, {"max"})
                               ? S::maxSpeed
                               : orWord("max", [&] { return Values::number(text, leastSpeed, mostSpeed, "x"); });
             },
         .write = [](const S& s) { return s.speed == S::maxSpeed ? QStringLiteral("max") : Values::text(s.speed); }},
        {.name = "max-lag",
         .label = tr("&Max lag, ms"),
         .valueName = "MS|off",
         .summary = tr("A tick later than this, 1 to 3600000, drops the excess; off never drops."),
         .help = tr("How far the loop may fall behind and still catch up. Time beyond this is dropped and counted as "
                    "lost, so a stall does not end in a long burst of ticks. With off, every tick is made up for."),
         .choices = {"50", "100", "250", "1000", "off"},
         .place = Place::Folded,
         .read =
             [](const QString& text, S& s) {
                 if (Values::isOneOf(text, {"off", "none"}))
                     s.maxLag.reset();
                 else
                     s.maxLag = fromMs(orWord("off", [&] { return Values::number(text, 1, mostLagMs, "ms"); }));
             },
         .write = [](const S& s) { return s.maxLag ? Values::text(toMs(*s.maxLag)) : QStringLiteral("off"); }},
        {.name = "tick-wait",
         .label = tr("Tic&k wait"),
         .valueName = "sleep|precise",
         .summary = tr("precise spends a little CPU on a steadier tick."),
         .help = tr("How the loop waits for the next tick. A sleep is almost free and wakes a little late. A precise "
                    "wait sleeps most of the way and spins for the last moment, which costs some CPU."),
         .control = Control::Choice,
         .choices = {"sleep", "precise"},
         .choiceNames = {tr("sleep"), tr("precise")},
         .place = Place::Folded,
         .read =
             [](const QString& text, S& s) {
                 if (!Values::isOneOf(text, {"sleep", "precise"}))
                     throw UsageError(tr("\"%1\" is not sleep or precise").arg(text));
                 s.tickWait = Values::isOneOf(text, {"sleep"}) ? TickWait::Sleep : TickWait::Precise;
             },
         .write = [](const S& s) { return QString(s.tickWait == TickWait::Sleep ? "sleep" : "precise"); }},
        {.name = "multisampling",
         .label = tr("Multis&ampling"),
         .valueName = "off|2|4|8",
         .summary = tr("Samples a pixel, for smoother edges."),
         .help = tr("Smooths edges by taking several samples in each pixel. It makes frames cost more, and has no "
                    "effect on the game."),
         .control = Control::Choice,
         .choices = {"off", "2", "4", "8"},
         .choiceNames = {tr("off"), "2", "4", "8"},
         .place = Place::Folded,
         .read =
             [](const QString& text, S& s) {
                 if (!Values::isOneOf(text, {"off", "0", "2", "4", "8"}))
                     throw UsageError(tr("\"%1\" is not off, 2, 4 or 8").arg(text));
                 s.multisampling = Values::isOneOf(text, {"off"}) ? 0 : static_cast<int>(Values::integer(text, 0, 8));
             },
         .write = [](const S& s) { return s.multisampling > 0 ? QString::number(s.multisampling) : QString("off"); }},
        {.name = "tick-cost",
         .label = tr("Tick cost, ms"),
         .valueName = "MS[..MS]",
         .summary = tr("Work added to every tick, 0 to 10000, fixed or drawn from a range."),
         .help = tr("Adds work to every tick: a fixed time, or a range such as 2..6. Once a tick costs more than "
                    "1/UPS, the loop cannot keep up and the game slows down."),
         .choices = {"0", "2..6", "10", "25", "50"},
         .place = Place::Stress,
         .read = [](const QString& text, S& s) { s.tickCost = Values::cost(text); },
         .write = [](const S& s) { return Values::text(s.tickCost); }},
        {.name = "frame-cost",
         .label = tr("Frame cost, ms"),
         .valueName = "MS[..MS]",
         .summary = tr("Work added to every frame, likewise."),
         .help = tr("Adds work to every frame: a fixed time, or a range such as 5..20. FPS falls, and ticks go on at "
                    "their own rate, since they run on another thread."),
         .choices = {"0", "5", "5..20", "30", "100"},
         .place = Place::Stress,
         .read = [](const QString& text, S& s) { s.frameCost = Values::cost(text); },
         .write = [](const S& s) { return Values::text(s.frameCost); }},
    };
}

const std::vector<Setting>& SettingTable::all()
{
    static const std::vector<Setting> table = declare();
    return table;
}

const Setting& SettingTable::named(QAnyStringView name)
{
    for (const Setting& setting : all()) {
        if (setting.name == name)
            return setting;
    }
    throw std::invalid_argument("no setting is named " + name.toString().toStdString());
}

void SettingTable::readOne(const QString& name, const QString& text, LoopSettings& settings)
{
    const auto setting = std::find_if(all().begin(), all().end(), [&](const Setting& each) {
        return each.name.compare(name, Qt::CaseInsensitive) == 0;
    });
    if (setting == all().end())
        throw UsageError(tr("\"%1\" is not a setting").arg(name.left(60)));
    Values::from(name, [&] { setting->read(text, settings); });
}

LoopSettings SettingTable::readLine(const QString& line)
{
    LoopSettings settings;
    for (const QString& pair : line.split(' ', Qt::SkipEmptyParts))
        readOne(pair.section('=', 0, 0), pair.section('=', 1), settings);
    return settings;
}

QString SettingTable::writeLine(const LoopSettings& settings)
{
    QStringList pairs;
    for (const Setting& setting : all()) {
        if (setting.isSaved())
            pairs << setting.name + '=' + setting.write(settings);
    }
    return pairs.join(' ');
}

LoopSettings SettingTable::inRange(LoopSettings settings)
{
    settings.ups = within(settings.ups, mostUps);
    if (settings.fpsCap)
        settings.fpsCap = within(*settings.fpsCap, mostFps);
    if (settings.speed != LoopSettings::maxSpeed)
        settings.speed = std::isnan(settings.speed) ? 1 : std::clamp(settings.speed, leastSpeed, mostSpeed);
    if (settings.maxLag)
        settings.maxLag = std::clamp(*settings.maxLag, fromMs(1), fromMs(mostLagMs));
    const auto samples = std::bit_floor(static_cast<unsigned>(std::clamp(settings.multisampling, 0, mostSamples)));
    settings.multisampling = samples > 1 ? static_cast<int>(samples) : 0;
    for (Cost* cost : {&settings.tickCost, &settings.frameCost}) {
        cost->least = std::clamp(cost->least, 0ns, Values::longestCost);
        cost->most = std::clamp(cost->most, cost->least, Values::longestCost);
    }
    return settings;
}

} // namespace tickwork
