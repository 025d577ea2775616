#include "valuefiles.h"

#include "usererror.h"

namespace tickwork {

ValueFiles::ValueFiles(EngineControl& control, const QString& firstPath) : m_control(control), m_paths(firstPath)
{
    if (firstPath.isEmpty())
        return;
    connect(&control, &EngineControl::runStarted, this, &ValueFiles::beginRun);
    connect(&control.engine(), &GameEngine::statsUpdated, this, [this] {
        if (m_present.values)
            m_present.values->spool();
    });
}

ValueFiles::~ValueFiles()
{
    if (!m_saves.empty())
        m_saves.back().waitForFinished();
}

void ValueFiles::beginRun()
{
    // A run with no tick leaves its path to the next.
    if (m_present.values && m_present.values->hasRows()) {
        save();
        m_present.path = m_paths.next();
    }
    m_present.values = std::make_shared<ValueTable>();
    m_control.collectValuesIn(m_present.values);
    m_control.recordings().crashExtras().values = m_present.path;
}

void ValueFiles::setAside()
{
    m_setAside = std::exchange(m_present, {nullptr, m_paths.next()});
}

void ValueFiles::bringBack()
{
    m_present = std::exchange(m_setAside, {});
    m_control.collectValuesIn(m_present.values);
    m_control.recordings().crashExtras().values = m_present.path;
    m_control.recordings().prepareForCrash();
}

void ValueFiles::save()
{
    // One after another, since they may all go to one pipe.
    const QFuture<ValueTable::Outcome> earlier = m_saves.empty() ? QFuture<ValueTable::Outcome>() : m_saves.back();
    m_saves.push_back(runInBackground([table = m_present, earlier](const GoOn& /*goOn*/) {
        QFuture(earlier).waitForFinished();
        try {
            return table.values->save(table.path);
        } catch (const UserError& error) {
            return ValueTable::Outcome{.notes = {error.message()}, .hasFailed = true};
        }
    }));
}

std::vector<ValueTable::Outcome> ValueFiles::finish()
{
    if (m_present.values && (m_present.values->hasRows() || m_saves.empty()))
        save();
    std::vector<ValueTable::Outcome> outcomes;
    for (const QFuture<ValueTable::Outcome>& job : std::exchange(m_saves, {}))
        outcomes.push_back(job.result());
    return outcomes;
}

} // namespace tickwork
