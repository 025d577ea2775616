#pragma once

#include <assimp/DefaultIOSystem.h>
#include <assimp/MemoryIOWrapper.h>

#include <QFileInfo>
#include <QSet>
#include <QStringList>
#include <QTextStream>

namespace tickwork {

/// Opens files for Assimp, which misreads text that starts with a byte-order mark, and keeps quiet about a missing
/// library of materials.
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
        // A binary buffer may start with a mark's bytes by chance.
        const QStringList textEndings{"obj", "mtl", "dae", "gltf", "ply", "stl"};
        if (!textEndings.contains(QFileInfo(file).suffix(), Qt::CaseInsensitive) ||
            !QStringConverter::encodingForData(file.peek(4)))
            return DefaultIOSystem::Open(name, mode);
        const QByteArray& text = m_texts.emplace_back(QTextStream(&file).readAll().toUtf8());
        return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(text.constData()),
                                          static_cast<std::size_t>(text.size()));
    }

    /// Empty if none was missed. Assimp tries several names for one, and this is the first.
    const QString& missingMaterials() const { return m_missingMaterials; }

private:
    static bool isMaterials(const QFile& file) { return file.fileName().endsWith(".mtl", Qt::CaseInsensitive); }

    std::function<void(qint64)> m_opensFile;
    QSet<QString> m_opened;
    QString m_missingMaterials;
    QByteArrayList m_texts;
};

} // namespace tickwork
