#include "loopdrawing.h"

#include "inks.h"
#include "plaintext.h"
#include "timer.h"
#include "wording.h"

#include <QBoxLayout>
#include <QFontDatabase>
#include <QPainter>
#include <QToolButton>

namespace tickwork {

namespace {

/// In slow motion, the time from one tick to the next.
constexpr double slowTickSeconds = 2;

} // namespace

LoopDrawing::LoopDrawing(EngineControl& control, LiveFeed& feed) : Chart(tr("The loop, drawn"), 12), m_feed(feed)
{
    m_ticks = {
        tr("Ticks, on their own thread"),
        {{"while running:", tr("The loop goes round until the game ends.")},
         {"  accumulator += elapsed", tr("The time that has passed is owed to the game."), LoopPlace::Accumulate},
         {"  clamp(accumulator, max_lag)",
          tr("Time beyond max lag is dropped, so that catching up always has an end.")},
         {"  while accumulator >= interval:",
          tr("A tick is due for each whole interval that is owed. The interval is 1/UPS."), LoopPlace::Compare},
         {"    input()", tr("The game reads the keys and the pointer."), LoopPlace::Input},
         {"    update(interval)", tr("The game moves on, always by the same time."), LoopPlace::Update},
         {"    accumulator -= interval", tr("That interval is paid. What is left over waits for the next tick."),
          LoopPlace::Drain},
         {"  sleep_until(next_tick)", tr("The thread rests, while the accumulator fills."), LoopPlace::Sleep}}};
    m_frames = {tr("Frames"),
                {{"while window_is_open:", tr("Frames go round by themselves, and never wait for a tick.")},
                 {"  alpha = accumulator / interval",
                  tr("How far this frame lies from one tick to the next, from 0 to 1."), LoopPlace::Blend},
                 {"  render(alpha)", tr("Draws a blend of those two ticks."), LoopPlace::Render},
                 {"  sync()", tr("Waits until the next frame is due, by the FPS cap or the display."), LoopPlace::Sync},
                 {"  swap_buffers()", tr("Hands the picture to the screen. With vsync, this waits for the display."),
                  LoopPlace::Swap}}};
    addButtons(control);
    feed.add(this);
    feed.animate(this);
}

void LoopDrawing::addButtons(EngineControl& control)
{
    const GameEngine& engine = m_feed.engine();
    auto* slow = new QToolButton;
    slow->setObjectName("slow-motion");
    slow->setText(tr("Slow motion"));
    slow->setToolTip(plainToolTip(tr("Lowers the speed until you can follow each tick, line by line.")));
    slow->setCheckable(true);
    connect(slow, &QToolButton::clicked, this, [&control](bool on) {
        LoopSettings settings = control.engine().settings();
        settings.speed = on ? std::min(std::round(1000 / slowTickSeconds / settings.ups.hertz()) / 1000, 0.5) : 1;
        control.setSettings(settings);
        control.resume();
    });
    const auto follow = [&engine, slow] { slow->setChecked(engine.settings().speed < 1); };
    connect(&engine, &GameEngine::settingsChanged, slow, follow);
    follow();

    auto* once = new QToolButton;
    once->setText(tr("One tick"));
    once->setObjectName("one-tick");
    once->setToolTip(tr("Pauses, and runs a single tick (F6)"));
    connect(once, &QToolButton::clicked, this, [&control] { control.step(); });

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(4, 4, 4, 4);
    row->addStretch();
    for (QToolButton* button : {slow, once})
        row->addWidget(button, 0, Qt::AlignBottom);
}

void LoopDrawing::measure()
{
    if (m_feed.isFrozen())
        return;
    const RunProgress progress = m_feed.meter().progress();
    const WallTime now = Timer::now();
    const double owed = toSeconds(progress.stepper.ledger(now).owed) * m_feed.engine().settings().ups.hertz();
    m_place = LoopPlace::of(m_feed.trace(), now, owed, progress.stepper.clock().running);
}

QRectF LoopDrawing::rowOf(const Listing& listing, std::size_t line) const
{
    const double pitch = std::min((height() - 6) / 9.0, fontMetrics().height() * 1.5);
    return {listing.box.left(), std::round(2 + pitch * static_cast<double>(line + 1)), listing.box.width(), pitch};
}

void LoopDrawing::draw(QPainter& painter)
{
    measure();
    const double unit = (width() - 24) / 100.0;
    m_ticks.box = {6, 0, unit * 40, static_cast<double>(height())};
    const QRectF tank(m_ticks.box.right() + 6, 2, unit * 20, height() - 6);
    m_frames.box = {tank.right() + 6, 0, unit * 40, static_cast<double>(height())};
    drawListing(painter, m_ticks, m_place.tickLine, m_place.tickShares);
    drawListing(painter, m_frames, m_place.frameLine, m_place.frameShares);
    drawAccumulator(painter, tank);
    painter.setPen(Inks(palette()).faint);
    painter.drawText(rowOf(m_frames, m_frames.lines.size()).united(rowOf(m_frames, m_frames.lines.size() + 1)),
                     Qt::TextWordWrap | Qt::TextDontClip,
                     tr("The book has one thread. With two, a slow frame cannot delay a tick."));
}

void LoopDrawing::drawListing(QPainter& painter, const Listing& listing, std::optional<int> lit,
                              std::span<const std::optional<double>> shares) const
{
    const Inks inks(palette());
    const QRectF first = rowOf(listing, 0);
    painter.setFont(font());
    painter.setPen(inks.faint);
    painter.drawText(first.translated(0, -first.height()), Qt::AlignVCenter, listing.title);
    painter.fillRect(first | rowOf(listing, listing.lines.size() - 1), inks.paper);

    // As large as lets the longest line fit.
    QFont code = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    code.setPixelSize(std::clamp(static_cast<int>(m_ticks.box.width() / 20.5), 6, QFontInfo(font()).pixelSize()));
    painter.setFont(code);
    for (std::size_t i = 0; i < listing.lines.size(); ++i) {
        const Line& line = listing.lines[i];
        const QRectF row = rowOf(listing, i);
        const double share = line.index < 0 ? -1 : shares[static_cast<std::size_t>(line.index)].value_or(-1);
        if (line.index == lit)
            painter.fillRect(row, inks.tint(inks.second, 0.45F));
        if (share >= 0) {
            painter.fillRect(row.adjusted(0, 0, -row.width() * (1 - std::min(share, 1.0)), 0),
                             inks.tint(inks.second, 0.3F));
            painter.setPen(inks.faint);
            painter.drawText(row.adjusted(0, 0, -3, 0), Qt::AlignVCenter | Qt::AlignRight, Wording::percent(share));
        }
        painter.setPen(inks.text);
        // A Japanese font's spaces are too narrow to indent with.
        const QString text = line.code.trimmed();
        const qsizetype indent = (line.code.size() - text.size()) * painter.fontMetrics().horizontalAdvance('0');
        painter.drawText(row.adjusted(4 + static_cast<double>(indent), 0, 0, 0), Qt::AlignVCenter, text);
    }
}

void LoopDrawing::drawAccumulator(QPainter& painter, const QRectF& box) const
{
    const Inks inks(palette());
    const double line = rowOf(m_ticks, 0).height();
    painter.setFont(font());
    painter.setPen(inks.faint);
    painter.drawText(QRectF(box.topLeft(), QSizeF(box.width(), line)), Qt::AlignCenter, tr("Accumulator"));

    const QRectF tank(box.left() + 4, box.top() + line, box.width() * 0.25, box.height() - line - 2);
    const LoopSettings settings = m_feed.engine().settings();
    const Nanos interval = settings.ups.interval();
    // Under a backlog the scale grows, to take in the limit beyond which time is dropped.
    const double limit = m_place.level > 2 && settings.maxLag ? ratio(*settings.maxLag, interval) : 0;
    const double most = m_place.level > 2 ? std::ceil(std::max(m_place.level, limit * 1.6) / 5) * 5 : 2;
    const auto yOf = [&](double level) { return std::round(tank.bottom() - tank.height() * level / most); };
    painter.fillRect(tank, inks.paper);
    painter.fillRect(QRectF(QPointF(tank.left(), yOf(m_place.level)), tank.bottomRight()),
                     m_place.level > 2 ? inks.alarm : inks.first);

    const QRectF words(tank.right() + 6, tank.top(), box.right() - tank.right() - 2, tank.height());
    const auto drawMark = [&](double level, const QString& text) {
        painter.fillRect(QRectF(tank.left() - 2, yOf(level), tank.width() + 6, 1), inks.text);
        // Japanese lines are taller than the font says.
        const double height = painter.boundingRect(words, 0, text).height();
        const double top = std::min(yOf(level) - height / 2, words.bottom() - height);
        painter.drawText(words.adjusted(0, top - words.top(), 0, 0), Qt::TextDontClip, text);
    };
    if (limit > 0)
        drawMark(limit, tr("max lag\n%1").arg(Wording::ms(settings.maxLag)));
    else
        drawMark(1, tr("one tick\n%1").arg(Wording::ms(interval)));
    painter.setPen(inks.text);
    painter.drawText(words, tr("owed\n%1").arg(Wording::ms(scaled(interval, m_place.level))));
}

QString LoopDrawing::toolTipAt(QPointF place) const
{
    for (const Listing* listing : {&m_ticks, &m_frames}) {
        for (std::size_t i = 0; i < listing->lines.size(); ++i) {
            if (rowOf(*listing, i).contains(place))
                return listing->lines[i].help;
        }
    }
    return tr("At full speed, bars show the share of time that the lines take. In slow motion, the lines of each real "
              "tick light up in turn, just after it has run.");
}

} // namespace tickwork
