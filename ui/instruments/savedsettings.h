#pragma once

#include "runmeter.h"
#include "settingtable.h"

#include <tickwork/gameengine.h>

#include <QSettings>

namespace tickwork {

/// What is kept from run to run. Only what the user changes in the window is written, each value by itself, so options
/// last for one run and two running copies do not undo each other.
class SavedSettings : public QObject {
    Q_OBJECT

public:
    /// With an empty path, nothing is read or written.
    explicit SavedSettings(const QString& path);
    static QString usualPath(const QString& program);
    /// Reads "widget" or "direct". Throws UsageError.
    static ViewKind viewKind(const QString& text);

    /// A bad value gives a `warning` and keeps its default; the others stay.
    LoopSettings loopSettings();
    ViewKind view();
    void applyParameters(GameEngine& engine);
    QByteArray blob(const QString& name) const;

    void saveSetting(const Setting& setting, const LoopSettings& settings);
    void saveView(ViewKind kind);
    void saveParameter(const GameInfo& game, const Parameter& parameter, double value);
    void saveBlob(const QString& name, const QByteArray& bytes);
    /// Forgets the loop's settings, the kind of view and this game's parameters.
    void forget(const GameInfo& game);

Q_SIGNALS:
    void warning(const QString& message);

private:
    void read(const QString& key, const std::function<void(const QString&)>& use);
    void warnOfIgnored(const QStringList& known);
    void write(const QString& key, const QVariant& value);
    void flush();

    std::unique_ptr<QSettings> m_file;
    bool m_warnedOfWriting = false;
};

} // namespace tickwork
