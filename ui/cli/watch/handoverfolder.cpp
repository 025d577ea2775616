#include "handoverfolder.h"

#include "files.h"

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
    QJsonObject json{{"paused", state.isPaused},
                     {"live", state.isLive},
                     {"from_file", state.isFromFile},
                     {"record", state.recordPath}};
    for (const Setting& setting : SettingTable::all())
        json["setting_" + setting.name] = setting.write(state.settings);
    if (state.tick)
        json["tick"] = qint64{*state.tick};
    if (state.repeat)
        json["repeat"] = QJsonObject{{"from", qint64{state.repeat->from}}, {"to", qint64{state.repeat->to}}};
    if (state.viewKind)
        json["view"] = nameOf(*state.viewKind);
    if (state.window) {
        json["window"] = QJsonObject{{"docks", QString::fromLatin1(state.window->docks.toBase64())},
                                     {"geometry", QString::fromLatin1(state.window->geometry.toBase64())},
                                     {"alone", state.window->isViewAlone},
                                     {"full_screen", state.window->isFullScreen}};
    }
    Files::save(m_folder.filePath("state.json"), QJsonDocument(json).toJson());
}

std::optional<HandoverFolder::State> HandoverFolder::state() const
{
    QFile file(m_folder.filePath("state.json"));
    if (!file.open(QIODevice::ReadOnly))
        return std::nullopt;
    const QJsonObject json = QJsonDocument::fromJson(file.readAll()).object();
    State state{.isPaused = json["paused"].toBool(),
                .isLive = json["live"].toBool(),
                .isFromFile = json["from_file"].toBool(),
                .recordPath = json["record"].toString()};
    for (const Setting& setting : SettingTable::all()) {
        if (const QJsonValue text = json["setting_" + setting.name]; text.isString())
            setting.read(text.toString(), state.settings);
    }
    if (json.contains("tick"))
        state.tick = json["tick"].toInteger();
    if (json.contains("repeat"))
        state.repeat = {json["repeat"]["from"].toInteger(), json["repeat"]["to"].toInteger()};
    if (json.contains("view"))
        state.viewKind = SavedSettings::viewKind(json["view"].toString());
    if (const QJsonValue window = json["window"]; window.isObject()) {
        state.window = {QByteArray::fromBase64(window["docks"].toString().toLatin1()),
                        QByteArray::fromBase64(window["geometry"].toString().toLatin1()), window["alone"].toBool(),
                        window["full_screen"].toBool()};
    }
    return state;
}

void HandoverFolder::save(Recording& recording) const
{
    ReplayFile::save(runPath(), recording);
    QFile::remove(crashPath());
}

std::shared_ptr<Recording> HandoverFolder::run(const std::vector<GameInfo>& games) const
{
    const QString path = QFileInfo::exists(crashPath()) ? crashPath() : runPath();
    return QFileInfo::exists(path) ? ReplayFile::open(path, games, ReplayFile::Unknown::LeaveOut).recording : nullptr;
}

} // namespace tickwork
