#include "valuefiles.h"

#include "usererror.h"

namespace tickwork {

ValueFiles::ValueFiles(EngineControl& control, const QString& firstPath) : m_control(control), m_paths(firstPath)
{
    if (firstPath.isEmpty())
        return;
    control.values().keepAll();
    connect(&control.values(), &RunValues::logBegun, this, &ValueFiles::beginRun);
}

ValueFiles::~ValueFiles()
{
    if (!m_saves.empty())
        m_saves.back().waitForFinished();
}

void ValueFiles::beginRun()
{
    // A run with no tick leaves its path to the next.
    if (m_present.values && m_present.values->lastPlayedTick() > 0) {
        save();
        m_present.path = m_paths.next();
    }
    m_present.values = m_control.values().present().sharedLog();
    m_control.recordings().crashExtras().values = m_present.path;
}

void ValueFiles::setAside()
{
    m_setAside = std::exchange(m_present, {nullptr, m_paths.next()});
}

void ValueFiles::bringBack()
{
    if (m_present.values && m_present.values->lastPlayedTick() > 0)
        save();
    m_present = std::exchange(m_setAside, {});
    m_control.recordings().crashExtras().values = m_present.path;
    m_control.recordings().prepareForCrash();
}

void ValueFiles::save()
{
    // One after another, since they may all go to one pipe.
    const QFuture<ValueCsv::Outcome> earlier = m_saves.empty() ? QFuture<ValueCsv::Outcome>() : m_saves.back();
    m_saves.push_back(runInBackground([table = m_present, earlier](const GoOn& /*goOn*/) {
        QFuture(earlier).waitForFinished();
        try {
            return ValueCsv::save(*table.values, table.path);
        } catch (const UserError& error) {
            return ValueCsv::Outcome{.notes = {error.message()}, .hasFailed = true};
        }
    }));
}

std::vector<ValueCsv::Outcome> ValueFiles::finish()
{
    if (m_present.values && (m_present.values->lastPlayedTick() > 0 || m_saves.empty()))
        save();
    std::vector<ValueCsv::Outcome> outcomes;
    for (const QFuture<ValueCsv::Outcome>& job : std::exchange(m_saves, {}))
        outcomes.push_back(job.result());
    return outcomes;
}

} // namespace tickwork
