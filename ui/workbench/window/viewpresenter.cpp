#include "viewpresenter.h"

#include "wording.h"

namespace tickwork {

ViewPresenter::ViewPresenter(const RunController& run, const LiveFeed& feed, ViewHost& view)
    : m_control(run.control()), m_feed(feed), m_view(view)
{
    connect(&run, &RunController::tookOver, this, [this] {
        m_awaitsPlayer = true;
        present();
    });
    // After the view has had the key, so that the first tick gets it.
    connect(&view, &ViewHost::played, this, [this] {
        if (m_awaitsPlayer)
            m_control.resume();
    });
    connect(&feed, &LiveFeed::sampled, this, &ViewPresenter::present);
    connect(&m_engine, &GameEngine::settingsChanged, this, &ViewPresenter::present);
    connect(&m_engine, &GameEngine::stateChanged, this, &ViewPresenter::present);
    connect(&m_engine, &GameEngine::settled, this, [this] {
        if (m_engine.isReplaying())
            m_awaitsPlayer = false;
        present();
    });
    present();
}

void ViewPresenter::setSplit(Split split)
{
    m_split = split;
    LoopSettings settings = m_engine.settings();
    settings.interpolation = settings.interpolation || split == Split::Interpolation;
    settings.prediction = settings.prediction || split == Split::Prediction;
    m_control.setSettings(settings);
    present();
    Q_EMIT splitChanged();
}

Look ViewPresenter::look() const
{
    const bool predicts = m_feed.meter().progress().prediction == PredictionState::On;
    return {m_split, m_engine.settings().interpolation, predicts, m_view.orbit()};
}

void ViewPresenter::setShowsRates(bool shows)
{
    m_showsRates = shows;
    present();
}

void ViewPresenter::present()
{
    if (m_engine.state() != GameEngine::State::Paused)
        m_awaitsPlayer = false;

    Presentation shown{
        .split = m_split, .leftLabel = look().leftLabel(), .rightLabel = look().rightLabel(), .fillsEmptyScene = true};
    if (m_awaitsPlayer)
        shown.prompt = tr("Your turn: press any key in the view to play on.");
    if (m_showsRates)
        shown.rates = Wording::rates(m_feed.stats().ups, m_feed.stats().fps);
    m_view.present(shown);
}

} // namespace tickwork
