#include "savedsettings.h"

#include "values.h"

#include <QDir>
#include <QLockFile>
#include <QRegularExpression>
#include <QSettings>
#include <QStandardPaths>
#include <QUrl>

namespace tickwork {

namespace {

constexpr int settingsVersion = 1;

QString gameGroup(const GameInfo& game)
{
    return "game-" + QString::fromStdString(game.id);
}

QString storedGroup(const GameInfo& game)
{
    return "stored-" + QString::fromStdString(game.id);
}

QString parameterKey(const GameInfo& game, const Parameter& parameter)
{
    return gameGroup(game) + '/' + QString::fromStdString(parameter.name);
}

/// A slash in the name would start a section.
QString keyIn(const QString& section, QString name)
{
    return section + '/' + name.replace('%', "%25").replace('/', "%2F").replace('\\', "%5C");
}

QString presetKey(const QString& name)
{
    return keyIn("presets", name);
}

} // namespace

QString nameOf(ThemeKind kind)
{
    return std::array{"system", "light", "dark"}.at(static_cast<std::size_t>(kind));
}

SavedSettings::SavedSettings(const QString& path, const LoopSettings& defaults) : m_path(path), m_defaults(defaults)
{
    m_writer.setMaxThreadCount(1);
    if (path.isEmpty())
        return;
    const QSettings file(path, QSettings::IniFormat);
    // QSettings takes a decimal comma for a list's separator.
    for (const QString& key : file.allKeys())
        m_values[key] = file.value(key).toStringList().join(',');
    m_merger.emplace(m_values);
}

SavedSettings::~SavedSettings()
{
    flush();
}

QString SavedSettings::usualPath(const QString& program)
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/Tickwork/" + program + ".ini";
}

void SavedSettings::read(const QString& key, const std::function<void(const QString&)>& use)
{
    auto found = m_values.constFind(key);
    for (auto each = m_values.cbegin(); found == m_values.cend() && each != m_values.cend(); ++each) {
        if (each.key().compare(key, Qt::CaseInsensitive) == 0)
            found = each;
    }
    try {
        if (found != m_values.cend())
            use(*found);
    } catch (const UsageError& error) {
        Q_EMIT warning(tr("The saved setting %1 in %2 is ignored: %3").arg(key, m_path, error.message()));
    }
}

LoopSettings SavedSettings::loopSettings()
{
    LoopSettings settings = m_defaults;
    QStringList known;
    for (const Setting& setting : SettingTable::all()) {
        if (setting.isSaved())
            read(known.emplace_back("loop/" + setting.name),
                 [&](const QString& text) { setting.read(text, settings); });
    }
    if (!m_path.isEmpty())
        warnOfIgnored(known);
    return settings;
}

void SavedSettings::warnOfIgnored(const QStringList& known)
{
    // QSettings has a status for this, but it names no line, and objects to # comments and byte-order marks.
    static const QRegularExpression sound(R"(^\s*([#;].*|\[.*\]|[^=\0]+=.*|)\s*$)");
    QFile file(m_path);
    const QStringList lines = QString::fromUtf8(file.open(QIODevice::ReadOnly) ? file.readAll() : "").split('\n');
    for (qsizetype line = 0; line < lines.size(); ++line) {
        if (!lines[line].contains(sound)) {
            Q_EMIT warning(tr("Line %1 of %2 is ignored, since it is not name=value in UTF-8.")
                               .arg(QString::number(line + 1), file.fileName()));
            return;
        }
    }
    for (const QString& key : m_values.keys()) {
        const bool isOfLoop = !key.contains('/') || key.startsWith("loop/", Qt::CaseInsensitive);
        if (isOfLoop && !key.contains('#') && key.toLower() != "version" && !known.contains(key, Qt::CaseInsensitive))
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

ThemeKind SavedSettings::themeKind(const QString& text)
{
    for (const ThemeKind kind : {ThemeKind::System, ThemeKind::Light, ThemeKind::Dark}) {
        if (Values::isOneOf(text, {qPrintable(nameOf(kind))}))
            return kind;
    }
    throw UsageError(tr("\"%1\" is not system, light or dark").arg(text));
}

ViewKind SavedSettings::view()
{
    ViewKind kind = ViewKind::Widget;
    read("window/view", [&](const QString& text) { kind = viewKind(text); });
    return kind;
}

void SavedSettings::saveGame(const QString& id)
{
    if (!m_isOnTrial)
        write("window/game", id);
}

void SavedSettings::saveView(ViewKind kind)
{
    write("window/view", nameOf(kind));
}

std::map<QString, double> SavedSettings::parameters(const GameInfo& game)
{
    std::map<QString, double> values;
    for (const Parameter& parameter : game.parameters) {
        read(parameterKey(game, parameter), [&](const QString& text) {
            values.emplace(QString::fromStdString(parameter.name), Values::parameter(text, parameter));
        });
    }
    return values;
}

StoredValues SavedSettings::storedValues(const GameInfo& game)
{
    const QString start = storedGroup(game) + '/';
    StoredValues values;
    for (const QString& key : m_values.keys()) {
        if (!key.startsWith(start))
            continue;
        const QString name = QUrl::fromPercentEncoding(key.mid(start.size()).toUtf8());
        constexpr double largest = std::numeric_limits<double>::max();
        read(key, [&](const QString& text) {
            // What we wrote is read exactly; `number` also takes what people type.
            bool isExact = false;
            const double exact = text.toDouble(&isExact);
            values[name.toStdString()] = isExact ? exact : Values::number(text, -largest, largest);
        });
    }
    return values;
}

void SavedSettings::saveStoredValue(const GameInfo& game, const std::string& name, double value)
{
    const QString key = keyIn(storedGroup(game), QString::fromStdString(name));
    const QString text = QString::number(value, 'g', QLocale::FloatingPointShortest);
    m_values[key] = text;
    changeFile([this, key, text](QSettings& file) {
        if (const QString message = m_merger->write(file, key, text); !message.isEmpty())
            warnLater(message);
    });
}

void SavedSettings::beginOtherRun()
{
    changeFile([this](QSettings& /*file*/) { m_mergerSetAside = m_merger; });
}

void SavedSettings::endOtherRun()
{
    changeFile([this](QSettings& /*file*/) { m_merger = m_mergerSetAside; });
}

QString SavedSettings::crashMarkerPath(const GameInfo& game) const
{
    return m_path.isEmpty() ? QString() : m_path + ".crashed-" + asWord(QString::fromStdString(game.id));
}

bool SavedSettings::recoverFromCrash(const GameInfo& game, const LoopSettings& settings)
{
    if (m_path.isEmpty() || !QFile::remove(crashMarkerPath(game)))
        return true;
    const std::map<QString, double> values = parameters(game);
    QStringList changed;
    for (const Parameter& parameter : game.parameters) {
        const auto saved = values.find(QString::fromStdString(parameter.name));
        if (saved != values.end() && saved->second != parameter.initial)
            changed << saved->first + '=' + Values::text(saved->second);
    }
    if (changed.isEmpty())
        return false;
    const QString preset = tr("Before the crash of %1").arg(QString::fromStdString(game.id));
    savePreset(preset, settings, stageOf(game, values));
    remove(gameGroup(game));
    Q_EMIT warning(tr("The game crashed as it last started, so it starts without its saved values: %1. The preset "
                      "\"%2\" brings them back.")
                       .arg(changed.join(", "), preset));
    return true;
}

QString SavedSettings::asWord(const QString& name)
{
    return QString::fromLatin1(QUrl::toPercentEncoding(name));
}

QStringList SavedSettings::stageOf(const GameInfo& game, const std::map<QString, double>& parameters)
{
    QStringList words{"game=" + asWord(QString::fromStdString(game.id))};
    for (const auto& [name, value] : parameters)
        words << "param." + asWord(name) + '=' + Values::text(value);
    return words;
}

QMap<QString, QString> SavedSettings::presets() const
{
    QMap<QString, QString> presets;
    for (const auto& [key, value] : m_values.asKeyValueRange()) {
        if (key.startsWith("presets/", Qt::CaseInsensitive))
            presets[QUrl::fromPercentEncoding(key.section('/', 1).toUtf8())] = value;
    }
    return presets;
}

void SavedSettings::saveSetting(const Setting& setting, const LoopSettings& settings)
{
    if (setting.isSaved() && !m_isOnTrial)
        write("loop/" + setting.name, setting.write(settings));
}

void SavedSettings::saveParameter(const GameInfo& game, const Parameter& parameter, double value)
{
    if (!m_isOnTrial)
        write(parameterKey(game, parameter), Values::text(value));
}

void SavedSettings::forget(const GameInfo& game)
{
    if (m_isOnTrial)
        return;
    for (const QString& key : {QString("loop"), QString("window/view"), gameGroup(game)})
        remove(key);
}

void SavedSettings::savePreset(const QString& name, const LoopSettings& settings, const QStringList& stage)
{
    write(presetKey(name), (QStringList{SettingTable::writeLine(settings)} + stage).join(" +"));
}

void SavedSettings::forgetPreset(const QString& name)
{
    remove(presetKey(name));
}

void SavedSettings::write(const QString& key, const QString& value)
{
    m_values[key] = value;
    changeFile([key, value](QSettings& file) { file.setValue(key, value); });
}

void SavedSettings::remove(const QString& key)
{
    m_values.removeIf(
        [&](QMap<QString, QString>::iterator each) { return each.key() == key || each.key().startsWith(key + '/'); });
    changeFile([key](QSettings& file) { file.remove(key); });
}

void SavedSettings::changeFile(const Change& change)
{
    if (m_path.isEmpty())
        return;
    // Changes that pile up, as from a game that stores in every tick, share one write.
    const auto waiting = m_changes.lock();
    waiting->push_back(change);
    if (waiting->size() == 1)
        m_writer.start([this] { writeChanges(); });
}

void SavedSettings::writeChanges()
{
    // QSettings locks the file only while it writes, and a stored value depends on what was read before that.
    QDir().mkpath(QFileInfo(m_path).path());
    QLockFile lock(m_path + ".changing");
    lock.tryLock(5000);
    QSettings file(m_path, QSettings::IniFormat);
    if (!file.contains("version"))
        file.setValue("version", settingsVersion);
    for (const Change& change : m_changes.exchange({}))
        change(file);
    file.sync();
    if (file.status() == QSettings::AccessError && !std::exchange(m_warnedOfWriting, true))
        warnLater(tr("Cannot write %1, so changes will not be kept for the next run.").arg(m_path));
}

void SavedSettings::warnLater(const QString& message)
{
    QMetaObject::invokeMethod(
        this, [this, message] { Q_EMIT warning(message); }, Qt::QueuedConnection);
}

void SavedSettings::flush()
{
    m_writer.waitForDone();
    QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
}

} // namespace tickwork
