#include "guide.h"

#include "docklayout.h"
#include "exhibits.h"
#include "runcontroller.h"
#include "sizes.h"
#include "timer.h"
#include "viewpresenter.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace tickwork {

Guide::Guide(RunController& run, SavedSettings& saved, ViewPresenter& presenter, LiveFeed& feed, DockLayout& layout,
             Exhibits& exhibits)
    : m_run(run), m_saved(saved), m_presenter(presenter), m_feed(feed), m_layout(layout), m_exhibits(exhibits),
      m_text(new QLabel), m_numbers(new QButtonGroup(this)), m_block(new QPushButton), m_lab(new QPushButton),
      m_leave(new QPushButton), m_next(new QPushButton)
{
    auto* numbers = new QHBoxLayout;
    numbers->setSpacing(2);
    for (const GuideStep& step : m_steps) {
        const int number = numbers->count() + 1;
        auto* button = new QToolButton;
        button->setObjectName("guide-" + QString::number(number));
        button->setText(QString::number(number));
        button->setToolTip(step.title);
        button->setAccessibleName(step.title);
        button->setCheckable(true);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_numbers->addButton(button, number);
        numbers->addWidget(button);
    }
    m_numbers->setExclusive(false);
    connect(m_numbers, &QButtonGroup::idClicked, this, &Guide::goTo);

    m_text->setObjectName("guide-text");
    m_text->setTextFormat(Qt::RichText);
    m_text->setWordWrap(true);
    m_text->setAlignment(Qt::AlignTop);
    m_text->setMinimumWidth(digitsWide(*this, 35));

    m_block->setObjectName("guide-block");
    m_block->setText(tr("Block the window's thread for 1 s"));
    connect(m_block, &QPushButton::clicked, this, [this] {
        m_feed.setFrozen(false);
        Q_EMIT blocking();
        Timer::work(1s);
    });
    m_lab->setObjectName("guide-lab");
    m_lab->setText(tr("In the lab"));
    m_lab->setToolTip(tr("Compares four kinds of loop on this point."));
    connect(m_lab, &QPushButton::clicked, this, &Guide::labWanted);
    m_leave->setObjectName("guide-leave");
    m_leave->setText(tr("Leave"));
    connect(m_leave, &QPushButton::clicked, this, [this] { m_layout.dock("guide").close(); });
    m_next->setObjectName("guide-next");
    m_next->setDefault(true);
    connect(m_next, &QPushButton::clicked, this, &Guide::advance);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_leave);
    buttons->addWidget(m_lab);
    buttons->addWidget(m_next);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 6, 8, 6);
    column->addLayout(numbers);
    column->addWidget(DockLayout::scrolling(m_text), 1);
    column->addWidget(m_block);
    column->addLayout(buttons);
    showPage();
}

void Guide::followInTabOrder(QWidget& previous)
{
    QWidget* last = &previous;
    for (QAbstractButton* button : QList<QAbstractButton*>{m_next, m_block, m_lab, m_leave} + m_numbers->buttons())
        setTabOrder(std::exchange(last, button), button);
}

void Guide::focusInEvent(QFocusEvent* /*event*/)
{
    m_next->setFocus();
}

void Guide::advance()
{
    m_step < std::ssize(m_steps) ? goTo(m_step + 1) : m_leave->click();
}

void Guide::goTo(int step)
{
    // Starting a game gives the view the focus, which would stop someone who is using the keyboard.
    QWidget* const focused = isAncestorOf(window()->focusWidget()) ? window()->focusWidget() : nullptr;
    if (!m_before) {
        m_before = {m_presenter.split(), m_layout.dock("frame-times").height()};
        m_saved.setOnTrial(true);
        // The first game is the one that was put there to be looked at.
        m_run.beginInterlude(m_run.games().front());
    }
    m_step = step;
    setUp(m_steps.at(static_cast<std::size_t>(step - 1)));
    showPage();
    if (focused && focused->isVisible())
        focused->setFocus();
}

void Guide::setUp(const GuideStep& step)
{
    const GameEngine& engine = m_run.engine();
    if (engine.isReplaying() || engine.state() == GameEngine::State::Failed)
        m_run.restart();

    m_run.control().setSettings(SettingTable::readLine(step.settings));
    m_presenter.setSplit(step.split);
    m_feed.setFrozen(false);
    m_run.control().resume();

    restoreDocks();
    for (const QString& name : {QString("settings"), QString("statistics"), step.dock}) {
        if (name.isEmpty())
            continue;
        if (m_layout.dock(name).isHidden())
            m_opened << name;
        m_layout.bringForward(name);
    }
    m_layout.setChartsAside(step.exhibit.has_value());
}

void Guide::restoreDocks()
{
    m_layout.setChartsAside(false);
    for (const QString& name : std::exchange(m_opened, {}))
        m_layout.dock(name).hide();
    // One of those may have made the area under the view taller.
    if (m_before)
        m_layout.setHeight("frame-times", m_before->chartHeight);
}

void Guide::leave()
{
    restoreDocks();
    if (const std::optional<Before> before = std::exchange(m_before, std::nullopt)) {
        m_presenter.setSplit(before->split);
        Q_EMIT m_run.startedAfresh();
        m_run.endInterlude();
        Q_EMIT m_run.confirmation(tr("Your own run is back, as you left it."));
        m_saved.setOnTrial(false);
    }
    m_step = 0;
    showPage();
}

void Guide::showPage()
{
    const auto paragraph = [](const QString& lead, const QString& text) {
        return "<p style='margin: 6px 0'><b>" + lead.toHtmlEscaped() + "</b> " + text.toHtmlEscaped() + "</p>";
    };
    const auto heading = [](const QString& text) { return "<h3 style='margin: 0'>" + text.toHtmlEscaped() + "</h3>"; };
    const GuideStep step = isInStep() ? m_steps.at(static_cast<std::size_t>(m_step - 1)) : GuideStep{};
    if (isInStep()) {
        m_text->setText(heading(step.title) + paragraph({}, step.idea) + paragraph(tr("Watch:"), step.watch) +
                        paragraph(tr("In the book:"), step.inTheBook));
    } else {
        m_text->setText(
            heading(tr("How a game loop works")) +
            paragraph({},
                      tr("Ten short steps, from why a loop needs a fixed step to one that you can copy. They follow "
                         "chapter 2 of the book \"3D Game Development with LWJGL 3\", but you do not need it.")) +
            paragraph({}, tr("Change whatever you like on the way. Your own run waits, and comes back with its "
                             "settings when you leave.")) +
            paragraph(
                {}, tr("Enter goes to the next step. Ctrl+G brings the keyboard here, and F2 gives it to the game.")));
    }
    m_exhibits.present(step.exhibit);
    m_block->setVisible(step.offersBlock);
    m_lab->setHidden(step.lesson.isEmpty());
    Q_EMIT lessonChanged(step.lesson);
    for (QAbstractButton* button : m_numbers->buttons())
        button->setChecked(m_numbers->id(button) == m_step);
    m_next->setText(m_step == 0 ? tr("Start") : m_step < std::ssize(m_steps) ? tr("Next") : tr("Finish"));
}

} // namespace tickwork
