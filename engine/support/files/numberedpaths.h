#pragma once

#include "files.h"

#include <QDir>

namespace tickwork {

/// The paths for an output that each run has a file of: run.csv, then run-2.csv and so on. After the first, it passes
/// over files that exist.
class NumberedPaths {
public:
    explicit NumberedPaths(QString first = {}) : m_first(std::move(first)) {}

    /// A pipe or a device is the path for every run, and so is an empty one.
    QString next()
    {
        if (m_first.isEmpty() || Files::isStream(m_first) || ++m_number == 1)
            return m_first;
        const QFileInfo first(m_first);
        const QString ending = first.suffix().isEmpty() ? QString() : '.' + first.suffix();
        for (;; ++m_number) {
            const QString path =
                first.dir().filePath(first.completeBaseName() + '-' + QString::number(m_number) + ending);
            if (!QFileInfo::exists(path))
                return path;
        }
    }

private:
    QString m_first;
    int m_number = 0;
};

} // namespace tickwork
