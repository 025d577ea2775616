#include "program.h"

#include <QImage>
#include <QJsonArray>
#include <QtEndian>

using namespace testing;

/// Models in tests/inputs, each of which was once drawn wrongly, as the program draws them.
class ModelsTest : public QObject {
    Q_OBJECT

    QImage pictureOf(const QString& name)
    {
        const QString path = m_folder.filePath("model.png");
        Program program(words("--defaults --no-docks --size 300x300 --param spin=0 --ticks 3 --screenshot")
                        << path << QDir(m_models).filePath(name));
        const bool succeeded = program.finish() == 0;
        m_errors = program.errors;
        return succeeded ? QImage(path) : QImage();
    }

    /// The channels that are bright, such as "rg" for yellow.
    static QString brightIn(const QImage& picture, int x, int y)
    {
        const QColor color = picture.pixelColor(x, y);
        const auto letter = [](int value, const char* name) { return value > 180 ? name : value > 60 ? "?" : ""; };
        return QString(letter(color.red(), "r")) + letter(color.green(), "g") + letter(color.blue(), "b");
    }

    const QString m_models = TESTS_FOLDER "/inputs/models/";
    QTemporaryDir m_folder;
    QString m_errors;

private Q_SLOTS:
    void texturesFollowGltf()
    {
        QCOMPARE(brightIn(pictureOf("second_uv_should_be_green.gltf"), 150, 150), "g");
        QCOMPARE(brightIn(pictureOf("clamp_should_be_green.gltf"), 150, 150), "g");
        const QImage squares = pictureOf("nearest_four_squares.gltf");
        QCOMPARE((QStringList{brightIn(squares, 147, 147), brightIn(squares, 153, 147), brightIn(squares, 147, 153),
                              brightIn(squares, 153, 153)}),
                 (QStringList{"r", "g", "b", "rg"}));
    }

    void integerAttributesAreRead()
    {
        for (const QString name : {"uv_ushort_should_be_green.gltf", "quantized_square.gltf"}) {
            QCOMPARE(brightIn(pictureOf(name), 150, 150), "g");
            QVERIFY2(!m_errors.contains("does not draw"), qPrintable(m_errors));
        }
    }

    void integerAttributesAreReadFromAGlb()
    {
        QJsonObject root = QJsonDocument::fromJson(contentsOf(m_models + "quantized_square.gltf")).object();
        const QByteArray buffer =
            QByteArray::fromBase64(root.value("buffers")[0]["uri"].toString().section(',', 1).toLatin1());
        root["buffers"] = QJsonArray{QJsonObject{{"byteLength", buffer.size()}}};
        QByteArray json = QJsonDocument(root).toJson();
        json.append(-json.size() & 3, ' ');
        const auto word = [](qsizetype value) {
            QByteArray bytes(4, 0);
            qToLittleEndian(static_cast<quint32>(value), bytes.data());
            return bytes;
        };
        QFile file(m_folder.filePath("square.glb"));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write("glTF" + word(2) + word(28 + json.size() + buffer.size()) + word(json.size()) + "JSON" + json +
                   word(buffer.size()) + QByteArray("BIN", 4) + buffer);
        file.close();
        QCOMPARE(brightIn(pictureOf(file.fileName()), 150, 150), "g");
    }

    void alphaFollowsGltf()
    {
        const QImage mask = pictureOf("mask_left_clear_right_solid.gltf");
        QCOMPARE(mask.pixel(110, 120), mask.pixel(5, 5));
        QCOMPARE(brightIn(mask, 190, 120), "r");
        QCOMPARE(brightIn(pictureOf("vertex_alpha_faint.gltf"), 150, 120), "?");
    }

    void aSkinStandsWhereItsJointsHoldIt()
    {
        const QImage towers = pictureOf("skin_two_equal_towers.gltf");
        for (int y = 60; y < 200; y += 10)
            QCOMPARE(towers.pixel(72, y) == towers.pixel(5, 5), towers.pixel(227, y) == towers.pixel(5, 5));
        QVERIFY(towers.pixel(227, 120) != towers.pixel(5, 5));
    }

    void lostPrecisionIsAWarning()
    {
        QVERIFY(!pictureOf("ball_at_origin.obj").isNull() && !m_errors.contains("precision"));
        QVERIFY(!pictureOf("ball_in_map_coordinates.obj").isNull() && m_errors.contains("precision was lost"));
    }
};

TEST_CLASS("models", ModelsTest)
#include "tst_models.moc"
