#include "viewpresenter.h"

namespace tickwork {

ViewPresenter::ViewPresenter(GameEngine& engine, const LiveFeed& feed, ViewHost& view)
    : m_engine(engine), m_feed(feed), m_view(view)
{
    // After the view has had the key, so that the first tick gets it.
    connect(&view, &ViewHost::played, this, [this] {
        if (m_awaitsPlayer)
            m_engine.resume();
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
    m_engine.setSettings(settings);
    present();
    Q_EMIT splitChanged();
}

void ViewPresenter::takeOver()
{
    m_engine.takeOverPaused();
    LoopSettings settings = m_engine.settings();
    settings.speed = std::min(settings.speed, 1.0);
    m_engine.setSettings(settings);
    m_awaitsPlayer = true;
    present();
}

void ViewPresenter::present()
{
    if (m_engine.state() != GameEngine::State::Paused)
        m_awaitsPlayer = false;

    Presentation shown{.split = m_split, .fillsEmptyScene = true};
    if (m_awaitsPlayer)
        shown.prompt = tr("Your turn: press any key in the view to play on.");
    if (m_split == Split::Interpolation) {
        shown.leftLabel = tr("Without interpolation");
        shown.rightLabel =
            m_engine.settings().interpolation ? tr("With interpolation") : tr("Interpolation is off here too");
    } else if (m_split == Split::Prediction) {
        const bool predicts = m_feed.meter().progress().prediction == PredictionState::On;
        shown.leftLabel = tr("Without prediction");
        shown.rightLabel = predicts ? tr("With prediction") : tr("Prediction is not in effect");
    }
    m_view.present(shown);
}

} // namespace tickwork
