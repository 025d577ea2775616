#include "games.h"
#include "testmain.h"

#include <tickwork/gamerunner.h>
#include <tickwork/model.h>

#include <QImage>
#include <QTemporaryDir>
#include <QtEndian>

using namespace tickwork;

class ModelTest : public QObject {
    Q_OBJECT

    std::filesystem::path write(const QString& name, const QByteArray& contents)
    {
        QFile file(m_folder.filePath(name));
        if (file.open(QIODevice::WriteOnly))
            file.write(contents);
        return file.filesystemFileName();
    }

    QTemporaryDir m_folder;

private Q_SLOTS:
    void everyFormatLoads_data()
    {
        QTest::addColumn<bool>("textured");
        for (const char* name :
             {"glTF2/BoxTextured-glTF/BoxTextured.gltf", "glTF2/BoxTextured-glTF-Binary/BoxTextured.glb",
              "glTF2/BoxTextured-glTF-Embedded/BoxTextured.gltf", "OBJ/spider.obj", "Collada/duck.dae"})
            QTest::newRow(name) << true;
        for (const char* name :
             {"FBX/box.fbx", "STL/Spider_binary.stl", "PLY/Wuson.ply", "PLY/points.ply", "OBJ/box_UTF16BE.obj"})
            QTest::newRow(name) << false;
    }
    void everyFormatLoads()
    {
        QFETCH(bool, textured);
        const std::filesystem::path path = std::filesystem::path("/usr/share/assimp/models") / QTest::currentDataTag();
        if (!std::filesystem::exists(path))
            QSKIP("Debian's assimp-testmodels is not installed.");
        const Model model = loadModel(path);
        QVERIFY(model.warnings.empty());
        QVERIFY(!model.parts.at(0).mesh->indices().empty());
        QCOMPARE(model.parts.at(0).material.texture != nullptr, textured);
    }

    void nodeTransformsApply()
    {
        const std::array<float, 9> corners{0, 0, 0, 1, 0, 0, 0, 1, 0};
        const Model model = loadModel(
            write("nodes.gltf",
                  "{\"asset\":{\"version\":\"2.0\"},\"scene\":0,\"scenes\":[{\"nodes\":[0]}],"
                  "\"nodes\":[{\"translation\":[10,0,0],\"children\":[1]},{\"scale\":[2,3,1],\"mesh\":0}],"
                  "\"meshes\":[{\"primitives\":[{\"attributes\":{\"POSITION\":0},\"material\":0}]}],"
                  "\"materials\":[{\"pbrMetallicRoughness\":{\"baseColorFactor\":[0.5,0,0,1]}}],"
                  "\"accessors\":[{\"bufferView\":0,\"componentType\":5126,\"count\":3,\"type\":\"VEC3\"}],"
                  "\"bufferViews\":[{\"buffer\":0,\"byteLength\":36}],"
                  "\"buffers\":[{\"byteLength\":36,\"uri\":\"data:application/octet-stream;base64," +
                      QByteArray(reinterpret_cast<const char*>(corners.data()), sizeof corners).toBase64() + "\"}]}"));
        QVERIFY(model.lowest == glm::vec3(10, 0, 0) && model.highest == glm::vec3(12, 3, 0));
        QVERIFY(testing::near(model.parts.at(0).color.r, 0.7354, 0.001));
    }

    void aTextureFromAnotherMachineIsFoundAndAMissingOneIsAWarning()
    {
        write("m.mtl", "newmtl a\nmap_Kd C:\\Users\\x\\WOOD.png\n");
        const auto path =
            write("模型 é.OBJ", "mtllib m.mtl\nusemtl a\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n");
        const Model plain = loadModel(path);
        VERIFY_CONTAINS(plain.warnings.at(0).c_str(), "WOOD.png is missing");
        QVERIFY(!plain.parts.at(0).material.texture);
        QImage wood(4, 2, QImage::Format_RGB32);
        wood.fill(Qt::red);
        QVERIFY(wood.save(m_folder.filePath("wood.png")));
        QCOMPARE(loadModel(path).parts.at(0).material.texture->width(), 4);
    }

    void anySizeAndOriginIsFramed()
    {
        for (const char* corners : {"v 0 0 0\nv 1e-6 0 0\nv 0 1e-6 0\n", "v 5e8 0 0\nv 6e8 0 0\nv 5e8 1e8 7e7\n"}) {
            GameRunner runner(games::modelViewer(),
                              {.files = {{"file", write("far.obj", corners + QByteArray("f 1 2 3\n"))}}});
            const Batch& batch = runner.scene().batches().front();
            const Instance& placed = batch.instances.at(0);
            float farthest = 0;
            for (const Vertex& vertex : batch.mesh->vertices())
                farthest = std::max(farthest, glm::length(placed.position + vertex.position * placed.scale));
            QVERIFY(testing::near(farthest, 1, 0.01));
        }
    }

    void aModelFromCadCanBeStoodUp()
    {
        const auto tower = write("tower.obj", "v 0 0 0\nv 0.01 0 0\nv 0 0 8\nf 1 2 3\n");
        GameRunner runner(games::modelViewer(), {.parameters = {{"z-up", 1}}, .files = {{"file", tower}}});
        const Instance& placed = runner.scene().batches().front().instances.at(0);
        QVERIFY(testing::near((placed.position + placed.rotation * (glm::vec3(0, 0, 8) * placed.scale)).y, 1, 0.01));
    }

    void aBadFileGivesItsNameAndTheCause()
    {
        const auto errorFor = [](const std::filesystem::path& path) {
            return testing::errorOf([&] { GameRunner(games::modelViewer(), {.files = {{"file", path}}}); });
        };
        VERIFY_CONTAINS(errorFor(write("broken.glb", "not a model at all")), QRegularExpression("broken.glb: .{10}"));
        VERIFY_CONTAINS(errorFor("absent.obj"), "absent.obj: No such file");
        const auto huge = write("huge.stl", "");
        std::filesystem::resize_file(huge, 600 << 20);
        VERIFY_CONTAINS(errorFor(huge), "limit of 512 MB");
    }

    void aPlyFileCutAnywhereIsReadOrRefused()
    {
        const auto header = [](const char* format) {
            return "ply\nformat " + QByteArray(format) +
                   " 1.0\nelement vertex 3\nproperty uchar x\nproperty uchar y\nproperty uchar z\n"
                   "element face 2\nproperty list uchar uchar vertex_indices\nend_header\n";
        };
        for (const QByteArray& whole :
             {header("ascii") + "0 0 0\n1 0 0\n0 1 0\n3 0 1 2\n3 2 1 0\n",
              header("binary_big_endian") + QByteArray::fromHex("000000 010000 000100 03000102 03020100")}) {
            QCOMPARE(loadModel(write("whole.ply", whole)).parts.at(0).mesh->indices().size(), 6);
            for (qsizetype length = 1; length < whole.size(); ++length) {
                const QString error = testing::errorOf([&] { loadModel(write("cut.ply", whole.first(length))); });
                QVERIFY2(error.contains("cut short") || length > whole.size() - 8, qPrintable(error));
            }
        }
    }

    void aBufferThatStartsLikeTextStaysBinary()
    {
        const std::array<float, 9> corners{0, 0, 0, 1, 0, 0, 0, 2, 0};
        write("b.bin", "\xff\xfe  " + QByteArray(reinterpret_cast<const char*>(corners.data()), sizeof corners));
        const Model model = loadModel(write(
            "b.gltf", "{\"asset\":{\"version\":\"2.0\"},\"scene\":0,\"scenes\":[{\"nodes\":[0]}],"
                      "\"nodes\":[{\"mesh\":0}],\"meshes\":[{\"primitives\":[{\"attributes\":{\"POSITION\":0}}]}],"
                      "\"accessors\":[{\"bufferView\":0,\"componentType\":5126,\"count\":3,\"type\":\"VEC3\"}],"
                      "\"bufferViews\":[{\"buffer\":0,\"byteOffset\":4,\"byteLength\":36}],"
                      "\"buffers\":[{\"byteLength\":40,\"uri\":\"b.bin\"}]}"));
        QVERIFY(model.highest == glm::vec3(1, 2, 0));
    }

    void whatIsMissingIsAWarning()
    {
        const auto warningFor = [&](const QString& name, const QByteArray& contents) {
            return QString::fromStdString(loadModel(write(name, contents)).warnings.at(0));
        };
        VERIFY_CONTAINS(warningFor("a.obj", "\xef\xbb\xbfv 0 0 0\nv 1 0 0\nv 0 1 0\nmtllib gone.mtl\nf 1 2 3\n"),
                        "gone.mtl are missing");
        const QByteArray facet = "facet normal 0 0 1\nouter loop\nvertex 0 0 0\nvertex 1 0 0\nvertex 0 1 0\nendloop\n";
        VERIFY_CONTAINS(warningFor("a.stl", "solid a\n" + facet + "endfacet\n"), "a.stl is cut short");
    }

    /// None of these holds a real shape, so only a look at its counts can give this message.
    void tooManyTrianglesAreRefusedBeforeTheyAreRead()
    {
        const auto number = [](quint32 value) {
            const quint32_le bytes(value);
            return QByteArray(reinterpret_cast<const char*>(&bytes), sizeof bytes);
        };
        const QByteArray json =
            "{\"meshes\":[{\"primitives\":[{\"indices\":1}]}],\"accessors\":[{},{\"count\":30000003}]}";
        const auto stl = write("dense.STL", QByteArray(80, ' ') + number(10'000'001));
        std::filesystem::resize_file(stl, 84 + 50 * 10'000'001);
        for (const auto& path : {stl, write("cloud.ply", "ply\nformat ascii 1.0\nelement vertex 2500001\nend_header\n"),
                                 write("dense.ply", "ply\nformat ascii 1.0\nelement face 10000001\nend_header\n"),
                                 write("dense.obj", QByteArray("f \n").repeated(10'000'001)), write("dense.gltf", json),
                                 write("dense.glb", "glTF" + number(2) + number(0) +
                                                        number(static_cast<quint32>(json.size())) + "JSON" + json)})
            VERIFY_CONTAINS(testing::errorOf([&] { loadModel(path); }), "limit of 10000000 triangles");
    }
};

TEST_CLASS("model", ModelTest)
#include "tst_model.moc"
