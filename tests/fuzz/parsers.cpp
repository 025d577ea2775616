// libFuzzer's entry point for the parsers that we wrote. FUZZ names the one to try; scripts/fuzz runs them all.
#include "analysisjson.h"
#include "failif.h"
#include "games.h"
#include "hasher.h"
#include "logreport.h"
#include "replaycursor.h"
#include "replayfile.h"
#include "runoptions.h"

#include <QBuffer>
#include <QtEndian>

using namespace tickwork;

namespace {

void fuzzValues(const QByteArray& bytes)
{
    for (const Setting& setting : SettingTable::all()) {
        LoopSettings first;
        try {
            setting.read(QString::fromUtf8(bytes), first);
        } catch (const UsageError&) {
            continue;
        }
        // What is accepted is in range, and survives being saved and read again.
        LoopSettings again;
        setting.read(setting.write(first), again);
        if (again != first || SettingTable::inRange(first) != first)
            qFatal("%s does not read back", qPrintable(setting.name));
    }
    FailIf(QString::fromUtf8(bytes)).failure({{"frames", 1}});
}

void fuzzOptions(const QByteArray& bytes)
{
    std::string program = "fuzz";
    std::array<char*, 2> argv{program.data()};
    int argc = 1;
    const QStringList arguments = QString::fromUtf8(bytes).split(' ');
    static const std::vector<GameInfo> bundled = games::all();
    RunOptions::parse({.argc = argc, .argv = argv.data(), .games = bundled, .program = "fuzz", .arguments = arguments},
                      false);
}

/// With the checksums put right, since random damage would otherwise never get past them.
void fuzzReplay(QByteArray bytes)
{
    for (qsizetype at = 20; at + 8 <= bytes.size();) {
        const auto length = qFromLittleEndian<quint32>(bytes.data() + at);
        qToLittleEndian(~length, bytes.data() + at + 4);
        if (at + 16 + length > bytes.size())
            break;
        qToLittleEndian<quint64>(hashValues(std::span<const char>(bytes.data() + at + 8, length), 0),
                                 bytes.data() + at + 8 + length);
        at += 16 + length;
    }
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    static const std::vector<GameInfo> bundled = [] {
        GameInfo fewCubes = games::cubes();
        fewCubes.parameters.front().initial = fewCubes.parameters.front().maximum = 20;
        // The fixture of version 2 is of this game, and has every kind of entry.
        GameInfo doors = games::dummy();
        doors.id = "doors";
        return std::vector{fewCubes, games::dummy(), games::breakout(), doors};
    }();
    const ReplayFile replay = ReplayFile::read(buffer, bundled, {});
    replay.recording->inputMarks(100);
    replay.recording->marks(100);
    ReplayCursor cursor(replay.recording);
    Scene scene;
    while (cursor.tick() < std::min<std::int64_t>(cursor.length(), 200)) {
        cursor.step();
        cursor.session().render(scene);
        cursor.compare(scene);
    }
    cursor.deliverMessages();
    RecordingReader(replay.recording).hashAt(cursor.length());
}

void fuzzLog(QByteArray bytes)
{
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    const auto log = std::make_shared<const Log>(Log::read(buffer));
    for (const Log::Stream& stream : log->streams) {
        const std::vector<LoggedRun> runs{{"fuzz", log, stream}};
        analysisJson(runs.front());
        LogReport::html(runs);
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    static const QByteArray target = qgetenv("FUZZ");
    const QByteArray bytes(data, static_cast<qsizetype>(size));
    try {
        if (target == "values")
            fuzzValues(bytes);
        else if (target == "options")
            fuzzOptions(bytes);
        else if (target == "replay")
            fuzzReplay(bytes);
        else
            fuzzLog(bytes);
    } catch (const UserError&) {
        // A clean refusal.
    }
    return 0;
}
