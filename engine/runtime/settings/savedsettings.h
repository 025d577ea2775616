#pragma once

#include "runmeter.h"
#include "settingtable.h"
#include "storedvaluemerger.h"

#include <QMap>
#include <QThreadPool>

class QSettings;

namespace tickwork {

/// `System` is whichever of the other two is nearer to the desktop's own colours.
enum class ThemeKind { System, Light, Dark };
QString nameOf(ThemeKind kind);

/// What is kept from run to run. Only what the user changes in the window is written, each value by itself, so options
/// last for one run and two running copies do not undo each other. The file is read once, and written in the
/// background.
class SavedSettings : public QObject {
    Q_OBJECT

public:
    /// With an empty path, nothing is read or written.
    explicit SavedSettings(const QString& path, const LoopSettings& defaults = {});
    ~SavedSettings() override;
    bool hasFile() const { return !m_path.isEmpty(); }
    static QString usualPath(const QString& program);
    /// These read what `nameOf` writes. They throw UsageError.
    static ViewKind viewKind(const QString& text);
    static ThemeKind themeKind(const QString& text);

    /// A bad value gives a `warning` and keeps its default; the others stay.
    LoopSettings loopSettings();
    const LoopSettings& defaults() const { return m_defaults; }
    ViewKind view();
    std::map<QString, double> parameters(const GameInfo& game);
    StoredValues storedValues(const GameInfo& game);
    /// The file that a crash in this game's first second should make. Empty if nothing is saved.
    QString crashMarkerPath(const GameInfo& game) const;
    /// After such a crash, this moves the game's saved parameters into a preset, with a `warning`, so that they cannot
    /// crash every start. False if it did crash, and there are none to blame.
    bool recoverFromCrash(const GameInfo& game, const LoopSettings& settings);
    /// The words by which a preset holds a game and its parameters, as in game=cubes and param.count=50.
    static QStringList stageOf(const GameInfo& game, const std::map<QString, double>& parameters);
    static QString asWord(const QString& name);
    /// These two are of the window's own section. What is not there is empty.
    QString text(const QString& name) const { return m_values.value("window/" + name); }
    QByteArray blob(const QString& name) const { return QByteArray::fromBase64(text(name).toLatin1()); }
    /// By name, each as SettingTable::readLine takes it, and then any words of its PresetMenu::Stage.
    QMap<QString, QString> presets() const;
    /// Hands the value, if there is one, to `use`. A UsageError from that becomes a `warning`.
    void read(const QString& key, const std::function<void(const QString&)>& use);

    void saveSetting(const Setting& setting, const LoopSettings& settings);
    void saveGame(const QString& id);
    void saveView(ViewKind kind);
    void saveParameter(const GameInfo& game, const Parameter& parameter, double value);
    void saveStoredValue(const GameInfo& game, const std::string& name, double value);
    /// What is stored between these two counts afterwards as another run's, which the present one never saw.
    void beginOtherRun();
    void endOtherRun();
    void saveText(const QString& name, const QString& text) { write("window/" + name, text); }
    /// Forgets the loop's settings, the kind of view and this game's parameters.
    void forget(const GameInfo& game);
    void savePreset(const QString& name, const LoopSettings& settings, const QStringList& stage = {});
    void forgetPreset(const QString& name);

    /// While this is on, changes to the loop's settings and the games' parameters are not kept.
    void setOnTrial(bool onTrial) { m_isOnTrial = onTrial; }
    /// Waits until all is written.
    void flush();

Q_SIGNALS:
    void warning(const QString& message);

private:
    void warnOfIgnored(const QStringList& known);
    void write(const QString& key, const QString& value);
    /// A key, or a whole section.
    void remove(const QString& key);
    using Change = std::function<void(QSettings&)>;
    void changeFile(const Change& change);
    /// These are for the thread that writes.
    void writeChanges();
    void warnLater(const QString& message);

    QString m_path;
    LoopSettings m_defaults;
    QMap<QString, QString> m_values;
    bool m_isOnTrial = false;
    Guarded<std::vector<Change>> m_changes;
    /// These three belong to the thread that writes.
    bool m_warnedOfWriting = false;
    std::optional<StoredValueMerger> m_merger;
    std::optional<StoredValueMerger> m_mergerSetAside;
    /// One thread, so that changes keep their order.
    QThreadPool m_writer;
};

} // namespace tickwork
