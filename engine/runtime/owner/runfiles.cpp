#include "runfiles.h"

#include "files.h"
#include "usererror.h"

#include <QJsonDocument>

namespace tickwork {

RunFiles::RunFiles(EngineControl& control, Paths paths) : m_control(control), m_paths(std::move(paths))
{
    const GameEngine& engine = control.engine();
    control.recordings().setPath(m_paths.record);
    if (!m_paths.trace.isEmpty()) {
        m_trace.emplace(control.meter(), control.values(), m_paths.trace);
        connect(&control, &EngineControl::runStarted, this,
                [this, &engine] { m_trace->follow(QString::fromStdString(engine.game().id)); });
        connect(&control, &EngineControl::loopChanged, this, [this] { m_trace->handOver(); });
        connect(&engine, &GameEngine::statsUpdated, this, [this] { m_trace->handOver(); });
    }
}

void RunFiles::finishRecording(Outcome& outcome)
{
    RecordingKeeper& recordings = m_control.recordings();
    recordings.keep(nullptr);
    for (const QString& problem : recordings.takeProblems())
        outcome.notes << problem;
    outcome.hasFailed = outcome.hasFailed || recordings.anyFileFailed();
}

void RunFiles::write(const std::vector<Extra>& extras, Outcome& outcome)
{
    std::vector<Extra> files{{m_paths.report, [&](const QString& path) { writeReport(path); }},
                             {m_paths.trace, [&](const QString& /*path*/) { outcome.notes << finishTrace(); }}};
    for (const ValueCsv::Outcome& saved : m_values.finish()) {
        outcome.notes << saved.notes;
        outcome.hasFailed = outcome.hasFailed || saved.hasFailed;
    }
    files.insert(files.end(), extras.begin(), extras.end());
    for (const Extra& file : files) {
        try {
            if (!file.path.isEmpty())
                file.write(file.path);
        } catch (const UserError& error) {
            outcome.notes << error.message();
            outcome.hasFailed = true;
        }
    }
}

void RunFiles::writeReport(const QString& path)
{
    const GameEngine& engine = m_control.engine();
    const QString game = QString::fromStdString(engine.game().id);
    const QByteArray json = QJsonDocument(m_control.meter().report(game, engine.settings())).toJson();
    path == "-" ? Files::writeStandardOutput(json) : Files::save(path, json);
}

QStringList RunFiles::finishTrace()
{
    QStringList notes;
    if (const std::int64_t dropped = m_trace->finish(); dropped > 0)
        notes << tr("%1 lacks %2 records that came too fast to keep.").arg(m_paths.trace).arg(dropped);
    if (m_trace->hasSamples())
        notes << tr("%1 has only samples of the values from Scene::watch, since the ticks came too fast. "
                    "--values skips none.")
                     .arg(m_paths.trace);
    return notes;
}

} // namespace tickwork
