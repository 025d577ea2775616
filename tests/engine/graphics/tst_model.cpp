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
        for (const std::string& warning : model.warnings)
            VERIFY_CONTAINS(warning.c_str(), "duck.dae uses features that Tickwork does not draw: cameras, lights.");
        QVERIFY(!model.parts.at(0).mesh->indices().empty());
        QCOMPARE(model.parts.at(0).material.texture != nullptr, textured);
    }

    void aGltfMaterialIsFollowed()
    {
        const auto partWith = [&](const QByteArray& material, const QByteArray& more = {}) {
            // Each corner is a position, two sets of texture coordinates and a colour.
            const std::array<float, 33> corners{0, 0, 0, 0, 0, 0.5F, 0.25F, 1, 1, 1, 0.1F, 1, 0, 0, 0, 0, 0,
                                                0, 1, 1, 1, 1, 0,    1,     0, 0, 0, 0,    0, 1, 1, 1, 1};
            write("corners.bin", QByteArray(reinterpret_cast<const char*>(corners.data()), sizeof corners));
            QImage(2, 2, QImage::Format_Mono).save(m_folder.filePath("two.png"));
            QByteArray json = "{'asset':{'version':'2.0'},'scene':0,'scenes':[{'nodes':[0]}],'nodes':[{'mesh':0}]," +
                              more +
                              "'meshes':[{'primitives':[{'attributes':{'POSITION':0,'TEXCOORD_0':1,'TEXCOORD_1':2,'"
                              "COLOR_0':3},'material':0}]}],"
                              "'materials':[{" +
                              material +
                              "}],'images':[{'uri':'two.png'}],'textures':[{'source':0,'sampler':0}],"
                              "'samplers':[{'magFilter':9728,'wrapS':33071,'wrapT':33648}],'buffers':[{'byteLength':"
                              "132,'uri':'corners.bin'}],"
                              "'bufferViews':[{'buffer':0,'byteLength':132,'byteStride':44}],'accessors':[";
            for (const auto& [offset, type] : {std::pair("0", "3"), {"12", "2"}, {"20", "2"}, {"28", "4"}})
                json += QByteArray("{'bufferView':0,'componentType':5126,'count':3,'byteOffset':") + offset +
                        ",'type':'VEC" + type + "'},";
            const Model model =
                loadModel(write("material.gltf", QByteArray(json.chopped(1) + "]}").replace('\'', '"')));
            return std::pair(model.parts.at(0),
                             QString::fromStdString(model.warnings.empty() ? "" : model.warnings[0]));
        };
        const auto [plain, noWarning] = partWith("");
        QVERIFY(!plain.material.twoSided && !plain.mesh->isTranslucent() && noWarning.isEmpty());
        QVERIFY(partWith("'doubleSided':true").first.material.twoSided);
        QCOMPARE(partWith("'alphaMode':'BLEND'").first.mesh->vertices()[0].color.a, 0.1F);
        QCOMPARE(partWith("'alphaMode':'MASK'").first.material.alphaCutoff, 0.5F);
        QCOMPARE(partWith("'alphaMode':'MASK','alphaCutoff':0.25").first.material.alphaCutoff, 0.25F);

        const Model::Part second =
            partWith("'pbrMetallicRoughness':{'baseColorTexture':{'index':0,'texCoord':1}}").first;
        QVERIFY(second.mesh->vertices()[0].uv == glm::vec2(0.5F, 0.25F));
        QVERIFY(second.material.texture->sampling() == (Sampling{Filter::Nearest, Wrap::Clamp, Wrap::Mirror}));
        const Model::Part moved =
            partWith("'pbrMetallicRoughness':{'baseColorTexture':{'index':0,'texCoord':1,'extensions':{'KHR_texture_"
                     "transform':{'offset':[0.25,0.125],'scale':[0.5,2]}}}}",
                     "'extensionsUsed':['KHR_texture_transform'],")
                .first;
        QVERIFY(glm::distance(moved.mesh->vertices()[0].uv, glm::vec2(0.5F, 0.625F)) < 1e-5F);
        QVERIFY(!partWith("'extensions':{'KHR_materials_unlit':{}}", "'extensionsUsed':['KHR_materials_unlit'],")
                     .first.material.lit);
        VERIFY_CONTAINS(
            partWith("'normalTexture':{'index':0},'emissiveFactor':[1,0,0],'pbrMetallicRoughness':{'metallicFactor':1}",
                     "'extensionsUsed':['EXT_other'],")
                .second,
            "does not draw: normal or bump maps, emissive light, metallic surfaces, EXT_other.");
    }

    void aModelInMapCoordinatesIsAWarning()
    {
        const Model model = loadModel(
            write("map.obj", "v 412000 5318001 240\nv 412001 5318001 240\nv 412000 5318002.3 240\nf 1 2 3\n"));
        VERIFY_CONTAINS(model.warnings.at(0).c_str(), "precision was lost: its points are rounded to steps of 0.5");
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
        VERIFY_CONTAINS(errorFor("absent.obj"), QRegularExpression("absent.obj: (No such file|File not found)"));
        const auto huge = write("huge.stl", "");
        std::filesystem::resize_file(huge, 600 << 20);
        VERIFY_CONTAINS(errorFor(huge), "limit of 512 MB");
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
