#pragma once

#include "backgroundjob.h"
#include "events.h"

#include <map>

namespace tickwork {

/// The GUI thread's copy of a game's parameter values, and the loads of files that will become values.
class ParameterStore : public QObject {
    Q_OBJECT

public:
    void reset(const std::vector<Parameter>& declared);

    /// With the nearest value that is allowed. Empty if there is no such number or toggle.
    std::optional<ParameterEvent> editOf(const QString& name, double value) const;
    bool setNumber(const QString& name, double value);
    std::optional<double> number(const QString& name) const;
    bool loadFile(const QString& name, const QString& path);
    /// Starts to load the default path of each file parameter that has no file, and none on its way.
    void loadDefaults();
    /// Takes a file that has been loaded already, and passes on its warnings.
    void setFile(const QString& name, const std::shared_ptr<const LoadedFile>& file);
    /// Takes values that the game already has.
    void adopt(const std::vector<ParameterValue>& values);
    bool isLoading() const { return !m_loads.empty(); }
    /// The paths that are being loaded, by their parameters' names.
    std::map<QString, QString> loading() const;

    const std::vector<ParameterValue>& values() const { return m_values; }

Q_SIGNALS:
    /// A value changed, or a load began or ended.
    void changed();
    /// By the user or the host, and not by a recording.
    void edited(const tickwork::ParameterEvent& edit);
    void loadFailed(const QString& message);
    void warning(const QString& message);

private:
    struct Load {
        QString path;
        std::optional<JobWatcher<std::shared_ptr<const LoadedFile>>> watcher;
    };

    std::optional<std::size_t> indexOf(const QString& name, bool isFile) const;
    void set(std::size_t index, const ParameterValue& value);

    std::vector<Parameter> m_declared;
    std::vector<ParameterValue> m_values;
    std::map<std::size_t, Load> m_loads;
};

} // namespace tickwork
