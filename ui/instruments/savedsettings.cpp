#include "savedsettings.h"

#include "values.h"

#include <QFile>
#include <QRegularExpression>
#include <QStandardPaths>

namespace tickwork {

namespace {

constexpr int settingsVersion = 1;

QString gameGroup(const GameInfo& game)
{
    return "game-" + QString::fromStdString(game.id);
}

QString parameterKey(const GameInfo& game, const Parameter& parameter)
{
    return gameGroup(game) + '/' + QString::fromStdString(parameter.name);
}

} // namespace

SavedSettings::SavedSettings(const QString& path)
    : m_file(path.isEmpty() ? nullptr : std::make_unique<QSettings>(path, QSettings::IniFormat))
{
}

QString SavedSettings::usualPath(const QString& program)
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/Tickwork/" + program + ".ini";
}

void SavedSettings::read(const QString& key, const std::function<void(const QString&)>& use)
{
    if (!m_file)
        return;
    const QStringList saved = m_file->allKeys();
    const qsizetype found =
        std::find_if(saved.begin(), saved.end(),
                     [&](const QString& each) { return each.compare(key, Qt::CaseInsensitive) == 0; }) -
        saved.begin();
    if (found == saved.size())
        return;
    try {
        // QSettings takes a decimal comma for a list's separator.
        use(m_file->value(m_file->contains(key) ? key : saved[found]).toStringList().join(','));
    } catch (const UsageError& error) {
        Q_EMIT warning(tr("The saved setting %1 in %2 is ignored: %3").arg(key, m_file->fileName(), error.message()));
    }
}

LoopSettings SavedSettings::loopSettings()
{
    LoopSettings settings;
    QStringList known;
    for (const Setting& setting : SettingTable::all()) {
        if (!setting.isLoad)
            read(known.emplace_back("loop/" + setting.name),
                 [&](const QString& text) { setting.read(text, settings); });
    }
    if (m_file)
        warnOfIgnored(known);
    return settings;
}

void SavedSettings::warnOfIgnored(const QStringList& known)
{
    // QSettings has a status for this, but it names no line, and objects to # comments and byte-order marks.
    static const QRegularExpression sound(R"(^\s*([#;].*|\[.*\]|[^=\0]+=.*|)\s*$)");
    QFile file(m_file->fileName());
    const QStringList lines = QString::fromUtf8(file.open(QIODevice::ReadOnly) ? file.readAll() : "").split('\n');
    for (qsizetype line = 0; line < lines.size(); ++line) {
        if (!lines[line].contains(sound)) {
            Q_EMIT warning(tr("Line %1 of %2 is ignored, since it is not name=value in UTF-8.")
                               .arg(QString::number(line + 1), file.fileName()));
            return;
        }
    }
    for (const QString& key : m_file->allKeys()) {
        const bool isOfLoop = !key.contains('/') || key.startsWith("loop/", Qt::CaseInsensitive);
        if (isOfLoop && !key.contains('#') && key != "version" && !known.contains(key, Qt::CaseInsensitive))
            Q_EMIT warning(tr("The saved setting %1 in %2 is ignored. The known ones are: %3")
                               .arg(key.left(60), file.fileName(), known.join(", ")));
    }
}

ViewKind SavedSettings::viewKind(const QString& text)
{
    if (!Values::isOneOf(text, {"widget", "direct"}))
        throw UsageError(tr("\"%1\" is not widget or direct").arg(text));
    return Values::isOneOf(text, {"direct"}) ? ViewKind::Direct : ViewKind::Widget;
}

ViewKind SavedSettings::view()
{
    ViewKind kind = ViewKind::Widget;
    read("window/view", [&](const QString& text) { kind = viewKind(text); });
    return kind;
}

void SavedSettings::saveView(ViewKind kind)
{
    write("window/view", nameOf(kind));
}

void SavedSettings::applyParameters(GameEngine& engine)
{
    for (const Parameter& parameter : engine.game().parameters) {
        read(parameterKey(engine.game(), parameter), [&](const QString& text) {
            engine.setParameter(QString::fromStdString(parameter.name), Values::parameter(text, parameter));
        });
    }
}

QByteArray SavedSettings::blob(const QString& name) const
{
    return m_file ? QByteArray::fromBase64(m_file->value("window/" + name).toString().toLatin1()) : QByteArray();
}

void SavedSettings::saveSetting(const Setting& setting, const LoopSettings& settings)
{
    if (!setting.isLoad)
        write("loop/" + setting.name, setting.write(settings));
}

void SavedSettings::saveParameter(const GameInfo& game, const Parameter& parameter, double value)
{
    write(parameterKey(game, parameter), Values::text(value));
}

void SavedSettings::saveBlob(const QString& name, const QByteArray& bytes)
{
    write("window/" + name, QString::fromLatin1(bytes.toBase64()));
}

void SavedSettings::forget(const GameInfo& game)
{
    if (!m_file)
        return;
    m_file->remove("loop");
    m_file->remove("window/view");
    m_file->remove(gameGroup(game));
    flush();
}

void SavedSettings::write(const QString& key, const QVariant& value)
{
    if (!m_file)
        return;
    if (!m_file->contains("version"))
        m_file->setValue("version", settingsVersion);
    m_file->setValue(key, value);
    flush();
}

void SavedSettings::flush()
{
    m_file->sync();
    if (m_file->status() == QSettings::AccessError && !std::exchange(m_warnedOfWriting, true))
        Q_EMIT warning(tr("Cannot write %1, so changes will not be kept for the next run.").arg(m_file->fileName()));
}

} // namespace tickwork
