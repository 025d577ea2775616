#pragma once

#include "floatattributes.h"

#include <assimp/DefaultIOSystem.h>
#include <assimp/MemoryIOWrapper.h>

#include <QFileInfo>
#include <QSet>
#include <QStringList>
#include <QTextStream>

namespace tickwork {

/// Opens files for Assimp, which misreads text that starts with a byte-order mark and glTF with integer vertices, and
/// keeps quiet about a missing library of materials.
class ModelFiles : public Assimp::DefaultIOSystem {
public:
    explicit ModelFiles(std::function<void(qint64)> opensFile) : m_opensFile(std::move(opensFile)) {}

    Assimp::IOStream* Open(const char* name, const char* mode) override
    {
        QFile file(QString::fromUtf8(name));
        if (!file.open(QIODevice::ReadOnly)) {
            if (m_missingMaterials.isEmpty() && isMaterials(file))
                m_missingMaterials = file.fileName();
            return nullptr;
        }
        if (isMaterials(file))
            m_missingMaterials.clear();
        if (!m_opened.contains(file.fileName()))
            m_opensFile(file.size());
        m_opened << file.fileName();
        if (!m_rewritten.contains(file.fileName()))
            m_rewritten[file.fileName()] = rewritten(file);
        const QByteArray& bytes = m_rewritten[file.fileName()];
        if (bytes.isEmpty())
            return DefaultIOSystem::Open(name, mode);
        return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(bytes.constData()),
                                          static_cast<std::size_t>(bytes.size()));
    }

    /// Empty if none was missed. Assimp tries several names for one, and this is the first.
    const QString& missingMaterials() const { return m_missingMaterials; }

private:
    /// Empty if Assimp can read the file as it is.
    static QByteArray rewritten(QFile& file)
    {
        const QString ending = QFileInfo(file).suffix().toLower();
        // A binary buffer may start with a mark's bytes by chance.
        const bool isMarked = QStringList{"obj", "mtl", "dae", "gltf", "ply", "stl"}.contains(ending) &&
                              QStringConverter::encodingForData(file.peek(4));
        const QByteArray text = isMarked ? QTextStream(&file).readAll().toUtf8() : QByteArray();
        if (ending != "gltf" && ending != "glb")
            return text;
        const uchar* mapped = isMarked ? nullptr : file.map(0, file.size());
        const QByteArray changed = withFloatAttributes(
            mapped ? QByteArrayView(mapped, file.size()) : QByteArrayView(text), QFileInfo(file).dir());
        return changed.isEmpty() ? text : changed;
    }

    static bool isMaterials(const QFile& file) { return file.fileName().endsWith(".mtl", Qt::CaseInsensitive); }

    std::function<void(qint64)> m_opensFile;
    QSet<QString> m_opened;
    QString m_missingMaterials;
    QHash<QString, QByteArray> m_rewritten;
};

} // namespace tickwork
