#include "replayfile.h"

#include "bytes.h"
#include "files.h"
#include "parameterfile.h"
#include "recordingreader.h"
#include "usererror.h"

#include <QFileInfo>

namespace tickwork {

bool ReplayFile::isReplay(const QString& path)
{
    QFile file(path);
    return path.endsWith(ending, Qt::CaseInsensitive) ||
           (QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) &&
            file.read(ReplayFormat::magic.size()).toStdString() == ReplayFormat::magic);
}

ReplayFile ReplayFile::open(const QString& path, const std::vector<GameInfo>& games, Unknown unknown)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        Files::failToRead(path, file.errorString());
    try {
        ReplayFile replay = read(file, games, QFileInfo(path).absolutePath(), unknown);
        if (!replay.note.isEmpty())
            replay.note = path + ": " + replay.note;
        return replay;
    } catch (const UserError& error) {
        Files::failToRead(path, error.message());
    }
}

ReplayFile ReplayFile::read(QIODevice& device, const std::vector<GameInfo>& games, const QString& folder,
                            Unknown unknown)
{
    if (device.size() > ReplayFormat::largestFile)
        throw UserError(tr("it is past the limit of %1 GB for a replay").arg(ReplayFormat::largestFile >> 30));
    const std::string signature = ReplayFormat::readSignature(device);
    ReplayFile replay;
    std::optional<std::string> lacking;
    try {
        const std::string block = ReplayFormat::readBlock(device);
        const std::string id = ReplayFormat::gameOf(block);
        const auto game = std::find_if(games.begin(), games.end(), [&](const GameInfo& each) { return each.id == id; });
        if (game == games.end())
            throw UserError(tr("it is of the game \"%1\", which this program does not have")
                                .arg(QString::fromStdString(id).left(60)));
        StartState start = ReplayFormat::readStart(block, *game, lacking);
        RecordedFiles files;
        files.setOtherFolder(folder);
        for (std::size_t i = 0; i < start.values.size(); ++i) {
            if (auto& file = start.values[i].file)
                file = files.resolve(game->parameters[i], *file);
        }
        loadDefaultFiles(game->parameters, start.values);
        replay.recording =
            std::make_shared<Recording>(std::make_shared<const GameInfo>(*game), start, signature + block);
    } catch (const MalformedBytes&) {
        throw UserError(tr("its beginning is damaged or cut short"));
    }
    replay.readChunks(device, lacking);
    if (lacking && unknown == Unknown::Refuse) {
        throw UserError(
            tr("it sets the parameter \"%1\", which the game %2 does not have")
                .arg(QString::fromStdString(*lacking).left(60), QString::fromStdString(replay.recording->game()->id)));
    }
    replay.recording->files().setOtherFolder(folder);
    replay.recording->files().checkAfter(0);
    return replay;
}

void ReplayFile::readEnd(std::string_view block)
{
    const ReplayFormat::End end = ReplayFormat::readEnd(block);
    if (!end.hasCrashed)
        return;
    // Where the file does not say which call was fatal, it is taken to be the last.
    const std::int64_t length = recording->length();
    const std::size_t messages = RecordingReader(recording).visitMessages(length, 0, [](const OwnedMessage&) {});
    recording->setCrash(end.crash.value_or(GamePosition{length, messages}));
}

void ReplayFile::readChunks(QIODevice& device, std::optional<std::string>& unknownParameter)
{
    const GameInfo& game = *recording->game();
    try {
        std::string block = ReplayFormat::readBlock(device);
        for (; !block.empty() && ReplayFormat::kindOf(block) != ReplayFormat::Kind::End;
             block = ReplayFormat::readBlock(device)) {
            const ReplayFormat::Chunk chunk = ReplayFormat::readChunk(block, game);
            recording->adopt(block, chunk);
            recording->bytes().spool();
            if (chunk.unknownParameter)
                unknownParameter = chunk.unknownParameter;
        }
        if (!block.empty())
            readEnd(block);
        if (block.empty())
            note = tr("The recording was cut short. It holds %1 ticks.").arg(recording->length());
        else if (!device.atEnd())
            throw MalformedBytes();
    } catch (const MalformedBytes&) {
        isDamaged = true;
        note = tr("It is damaged from byte %1, after tick %2.").arg(recording->bytes().size()).arg(recording->length());
    }
}

void ReplayFile::save(const QString& path, Recording& recording)
{
    constexpr std::int64_t partBytes = 1 << 20;
    recording.sealAfterHash();
    const std::int64_t size = recording.bytes().size();
    Files::save(path, [&](QIODevice& file) {
        for (std::int64_t offset = 0; offset < size; offset += partBytes)
            file.write(QByteArray::fromStdString(recording.bytes().read(offset, std::min(partBytes, size - offset))));
        file.write(QByteArray::fromStdString(ReplayFormat::endBlock(recording.crash())));
    });
}

} // namespace tickwork
