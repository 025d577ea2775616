#include "backgroundjob.h"
#include "modeldata.h"
#include "testmain.h"

#include <tickwork/model.h>
#include <tickwork/texturefile.h>

#include <QImageReader>
#include <QTemporaryDir>

#include <sys/stat.h>

#include <csignal>

using namespace tickwork;
using namespace testing;

/// This program does nothing to ask for a second process.
class DamagedModelsTest : public QObject {
    Q_OBJECT

    std::filesystem::path write(const QString& name, const QByteArray& contents)
    {
        QFile file(m_folder.filePath(name));
        if (file.open(QIODevice::WriteOnly))
            file.write(contents);
        return file.filesystemFileName();
    }

    static QByteArray testModel(const QString& name)
    {
        QFile file("/usr/share/assimp/models/" + name);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    QTemporaryDir m_folder;

private Q_SLOTS:
    void initTestCase()
    {
        if (testModel("PLY/cube.ply").isEmpty())
            QSKIP("Debian's assimp-testmodels is not installed.");
    }

    void aSoundModelComesThroughWhole()
    {
        const QString path = "/usr/share/assimp/models/Collada/duck.dae";
        const Model model = loadModel(path.toStdString());
        const ModelData here = ModelData::read(path, {});
        QCOMPARE(model.parts.at(0).mesh->hash(),
                 Mesh::create(here.parts.at(0).vertices, here.parts.at(0).indices)->hash());
        QVERIFY(std::ranges::equal(model.parts.at(0).material.texture->rgba(), here.pictures.at(0).rgba));
        QVERIFY(model.warnings == here.warnings && model.highest == here.highest &&
                model.parts.at(0).color == here.parts.at(0).look.color);
    }

    void aFlippedBitIsOnlyAnError_data()
    {
#ifdef __SANITIZE_THREAD__
        QSKIP("ThreadSanitizer's allocator lets Assimp free a block twice, and has no limit on memory.");
#endif
        QTest::addColumn<int>("place");
        QTest::addColumn<int>("bit");
        QTest::addColumn<QString>("cause");
        QTest::newRow("FBX/box_orphant_embedded_texture.fbx") << 20713 << 8 << "crashed";
        // A sanitizer's build has no limit on memory.
#ifndef __SANITIZE_ADDRESS__
        QTest::newRow("Collada/Cinema4D.dae") << 57772 << 1 << "limit of memory";
#endif
    }
    void aFlippedBitIsOnlyAnError()
    {
        QFETCH(int, place);
        QFETCH(int, bit);
        QFETCH(QString, cause);
        QByteArray bytes = testModel(QTest::currentDataTag());
        bytes[place] = static_cast<char>(bytes[place] ^ bit);
        Model model;
        const QString error =
            errorOf([&] { model = loadModel(write(QString(QTest::currentDataTag()).section('/', 1), bytes)); });
        // A later Assimp may have learnt to read past the damage.
        QVERIFY2(error.contains(cause) || (error.isEmpty() && !model.parts.empty()), qPrintable(error));
    }

    void aLargeTextureLoadsAndLeavesQtsLimitAsItWas()
    {
        const QString path = m_folder.filePath("large.png");
        QImage picture(1024, 1024, QImage::Format_ARGB32);
        picture.fill(Qt::red);
        QVERIFY(picture.save(path));
        const int usual = QImageReader::allocationLimit();
        for (const int limit : {1, 0, usual}) {
            QImageReader::setAllocationLimit(limit);
            QCOMPARE(loadTexture(path.toStdString())->width(), 1024);
            QCOMPARE(QImageReader::allocationLimit(), limit);
        }
    }

    void aPlyFileThatIsCutShortSaysSo()
    {
        for (const char* name : {"PLY/Wuson.ply", "PLY/cube.ply", "PLY/cube_binary.ply"}) {
            const QByteArray whole = testModel(name);
            QVERIFY(loadModel(write("whole.ply", whole)).warnings.empty());
            for (const int percent : {30, 80, 92}) {
                const QString said = errorOf([&] {
                    throw std::runtime_error(
                        loadModel(write("cut.ply", whole.first(whole.size() * percent / 100))).warnings.at(0));
                });
                VERIFY_CONTAINS(said, "cut short");
            }
        }
    }

    void cancellingEndsTheChild()
    {
#ifdef Q_OS_WIN
        QSKIP("It needs calls that only POSIX has.");
#else
        // Its reader waits for ever for the materials.
        const QByteArray pipe = QFile::encodeName(m_folder.filePath("never.mtl"));
        QCOMPARE(mkfifo(pipe.constData(), 0600), 0);
        const auto path = write("waits.obj", "mtllib never.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
        QFuture<Model> job = runInBackground([path](const GoOn&) { return loadModel(path); });
        QFile writer(pipe);
        QVERIFY(writer.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
        job.cancel();
        QVERIFY(eventually([&] { return job.isFinished(); }));
        std::signal(SIGPIPE, SIG_IGN);
        QCOMPARE(writer.write("a"), -1);
#endif
    }
};

TEST_CLASS("damagedmodels", DamagedModelsTest)
#include "tst_damagedmodels.moc"
