#include "handoverfolder.h"

#include "files.h"
#include "settingtable.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace tickwork {

std::optional<HandoverFolder> HandoverFolder::ofThisProcess()
{
    const QString folder = qEnvironmentVariable(variable);
    // Programs that this one starts are not being watched.
    qunsetenv(variable);
    return folder.isEmpty() ? std::nullopt : std::optional(HandoverFolder(folder));
}

void HandoverFolder::raise(Flag flag) const
{
    if (QFile file(pathOf(flag)); !file.open(QIODevice::WriteOnly))
        qWarning("Tickwork: %s: %s", qUtf8Printable(file.fileName()), qUtf8Printable(file.errorString()));
}

void HandoverFolder::lowerFlags() const
{
    for (const Flag flag : {Flag::Arrived, Flag::AskedToLeave, Flag::Left})
        QFile::remove(pathOf(flag));
}

void HandoverFolder::save(const State& state) const
{
    QJsonObject json{{"paused", state.place.isPaused}, {"live", state.place.takesOver}, {"from_file", state.isFromFile},
                     {"record", state.recordPath},     {"values", state.valuesPath},    {"window", state.window}};
    for (const Setting& setting : SettingTable::all())
        json["setting_" + setting.name] = setting.write(state.settings);
    if (state.place.tick)
        json["tick"] = qint64{*state.place.tick};
    if (state.place.repeat)
        json["repeat"] =
            QJsonObject{{"from", qint64{state.place.repeat->from}}, {"to", qint64{state.place.repeat->to}}};
    Files::save(m_folder.filePath("state.json"), QJsonDocument(json).toJson());
}

std::optional<HandoverFolder::State> HandoverFolder::state() const
{
    QFile file(m_folder.filePath("state.json"));
    if (!file.open(QIODevice::ReadOnly))
        return std::nullopt;
    const QJsonObject json = QJsonDocument::fromJson(file.readAll()).object();
    State state{.place = {.isPaused = json["paused"].toBool(), .takesOver = json["live"].toBool()},
                .isFromFile = json["from_file"].toBool(),
                .recordPath = json["record"].toString(),
                .valuesPath = json["values"].toString(),
                .window = json["window"].toObject()};
    for (const Setting& setting : SettingTable::all()) {
        if (const QJsonValue text = json["setting_" + setting.name]; text.isString())
            setting.read(text.toString(), state.settings);
    }
    if (json.contains("tick"))
        state.place.tick = json["tick"].toInteger();
    if (json.contains("repeat"))
        state.place.repeat = {json["repeat"]["from"].toInteger(), json["repeat"]["to"].toInteger()};
    return state;
}

void HandoverFolder::save(Recording& recording, const ValueLog& values) const
{
    Files::save(valuesPath(), [&](QIODevice& file) { values.save(file); });
    ReplayFile::save(runPath(), recording);
    QFile::remove(crashPath());
}

std::shared_ptr<Recording> HandoverFolder::run(const std::vector<GameInfo>& games) const
{
    const QString path = QFileInfo::exists(crashPath()) ? crashPath() : runPath();
    return QFileInfo::exists(path) ? ReplayFile::open(path, games, ReplayFile::Unknown::LeaveOut).recording : nullptr;
}

std::shared_ptr<ValueLog> HandoverFolder::values() const
{
    QFile file(valuesPath());
    return !QFileInfo::exists(crashPath()) && file.open(QIODevice::ReadOnly) ? ValueLog::load(file) : nullptr;
}

} // namespace tickwork
