#pragma once

#include <QCoreApplication>
#include <QMap>
#include <QSet>

class QSettings;

namespace tickwork {

/// Writes a game's stored values into settings that another running copy of the program may write too.
///
/// If the file holds a value that this copy never saw, both are kept. Nothing says what a value means, so the one that
/// is further in the direction in which this copy is moving it stays in force: the higher score, or the shorter time.
/// The other goes into a section of its own.
class StoredValueMerger {
    Q_DECLARE_TR_FUNCTIONS(StoredValueMerger)

public:
    /// `seen` is the file as this copy read it.
    explicit StoredValueMerger(const QMap<QString, QString>& seen) : m_seen(seen), m_own(seen) {}

    /// Returns a message the first time that two values meet under this key, and otherwise nothing.
    QString write(QSettings& file, const QString& key, const QString& value);

private:
    /// What the file held when this copy last read or wrote it; and what this copy last stored.
    QMap<QString, QString> m_seen;
    QMap<QString, QString> m_own;
    QSet<QString> m_told;
    /// It makes this copy's sections its own.
    QString m_stamp;
};

} // namespace tickwork
