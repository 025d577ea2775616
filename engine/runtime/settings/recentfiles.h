#pragma once

#include "savedsettings.h"

#include <QFileInfo>

namespace tickwork {

/// The files that were last opened or saved, newest first.
class RecentFiles {
public:
    explicit RecentFiles(SavedSettings& saved) : m_saved(saved) {}

    QStringList paths() const { return m_saved.text("recent").split('\n', Qt::SkipEmptyParts); }

    void add(const QString& path)
    {
        constexpr int most = 8;
        const QString whole = QFileInfo(path).absoluteFilePath();
        QStringList all = paths();
        all.removeAll(whole);
        all.prepend(whole);
        m_saved.saveText("recent", all.mid(0, most).join('\n'));
    }

private:
    SavedSettings& m_saved;
};

} // namespace tickwork
