#pragma once

#include "enginecontrol.h"
#include "numberedpaths.h"
#include "valuecsv.h"

namespace tickwork {

/// For `--values`: has each run keep all its values, and saves them in the background when the next run starts.
class ValueFiles : public QObject {
public:
    /// With an empty path, it does nothing.
    ValueFiles(EngineControl& control, const QString& firstPath);
    /// Waits for the earlier runs' files.
    ~ValueFiles() override;

    /// Where the present run's values will go.
    const QString& path() const { return m_present.path; }
    /// Call these just before the engine sets its run aside, and just after it has brought that back.
    void setAside();
    void bringBack();
    /// Saves the last run's, and waits for all. A file that could not be written has failed, with the cause as a note.
    std::vector<ValueCsv::Outcome> finish();

private:
    struct Table {
        std::shared_ptr<ValueLog> values;
        QString path;
    };

    void beginRun();
    void save();

    EngineControl& m_control;
    NumberedPaths m_paths;
    Table m_present{nullptr, m_paths.next()};
    Table m_setAside;
    std::vector<QFuture<ValueCsv::Outcome>> m_saves;
};

} // namespace tickwork
