#include "replayformat.h"

#include "bytes.h"
#include "hasher.h"
#include "overloaded.h"
#include "parametervalues.h"
#include "usererror.h"

#include <QIODevice>
#include <QVarLengthArray>

namespace tickwork {

namespace {

enum Tag : std::uint8_t { HashTag, KeyDownTag, KeyUpTag, PointerTag, WheelTag, ParameterTag, RateTag, SizedTag };
/// What an entry with the SizedTag holds. It states its length, so a reader skips one that it does not know.
enum Sized : std::uint8_t {
    MessageEntry,
    MarkEntry,
    ClickEntry,
    TextEntry,
    AxisEntry,
    AspectEntry,
    KeyEntry,
    BuildEntry,
    ValueNameEntry,
    TermSumsEntry,
    StreamedMessageEntry,
    KeyLabelsEntry
};
/// Release 1.1 takes a higher number after a KeyDownTag for damage, so later keys are KeyEntries, which it skips.
constexpr std::int64_t lastPlainKey = 127;
/// What follows a name. From `StoredValue` on, each states its length.
enum ValueType : std::uint8_t { NumberValue, FileValue, StoredValue };
constexpr int tagBits = 3;
constexpr std::size_t lengthBytes = 8;
constexpr std::size_t checksumBytes = 8;
constexpr std::int64_t lastTick = std::int64_t{1} << 50;

std::uint64_t checksum(std::string_view bytes)
{
    return hashValues(std::span(bytes), 0);
}

/// Room on the stack for the few numbers of a block's head.
using Numbers = QVarLengthArray<char, 32>;

std::string_view viewOf(const Numbers& numbers)
{
    return {numbers.data(), static_cast<std::size_t>(numbers.size())};
}

/// Hands `write` a block whose payload is these parts. It allocates nothing.
template <typename Write>
void writeBlock(std::initializer_list<std::string_view> parts, const Write& write)
{
    XXH3_state_t hash;
    XXH3_INITSTATE(&hash);
    XXH3_64bits_reset(&hash);
    std::uint32_t length = 0;
    for (const std::string_view part : parts) {
        XXH3_64bits_update(&hash, part.data(), part.size());
        length += static_cast<std::uint32_t>(part.size());
    }
    // The length comes with its complement, which tells a damaged length from a file that was cut short.
    Numbers numbers;
    BasicByteWriter<Numbers>{numbers}.fixed(std::uint64_t{~length} << 32 | length);
    write(viewOf(numbers));
    for (const std::string_view part : parts)
        write(part);
    numbers.clear();
    BasicByteWriter<Numbers>{numbers}.fixed<std::uint64_t>(XXH3_64bits_digest(&hash));
    write(viewOf(numbers));
}

std::string framed(std::string_view payload)
{
    std::string block;
    writeBlock({payload}, [&](std::string_view bytes) { block += bytes; });
    return block;
}

Numbers chunkHead(std::int64_t from, std::int64_t to)
{
    Numbers head{static_cast<char>(ReplayFormat::Kind::Chunk)};
    BasicByteWriter writer(head);
    writer.count(from);
    writer.count(to - from);
    return head;
}

constexpr std::uint8_t crashMark = 1;

Numbers endPayload(const ReplayFormat::End& end)
{
    Numbers payload{static_cast<char>(ReplayFormat::Kind::End)};
    BasicByteWriter writer(payload);
    if (end.hasCrashed)
        writer.fixed(crashMark);
    if (end.crash) {
        writer.count(end.crash->tick);
        writer.count(static_cast<std::int64_t>(end.crash->messages));
        writer.count(end.crash->isCleanup ? 1 : 0);
    }
    return payload;
}

std::string payloadOf(ReplayFormat::Kind kind)
{
    return {static_cast<char>(kind)};
}

ByteReader openBlock(std::string_view block, ReplayFormat::Kind kind)
{
    if (ReplayFormat::kindOf(block) != kind)
        throw MalformedBytes();
    return ByteReader(block.substr(lengthBytes + 1, block.size() - lengthBytes - 1 - checksumBytes));
}

void writeRate(ByteWriter& writer, Rate rate)
{
    writer.count(rate.numerator());
    writer.count(rate.denominator());
}

Rate readRate(ByteReader& reader)
{
    const std::int64_t numerator = reader.count(1'000'000'000);
    const std::int64_t denominator = reader.count(numerator);
    if (denominator == 0 || numerator > 10'000 * denominator)
        throw MalformedBytes();
    return Rate(numerator, denominator);
}

/// By name, so that a game can gain parameters or reorder them, and still open its older replays.
void writeParameter(ByteWriter& writer, const Parameter& parameter, const ParameterValue& value)
{
    writer.text(parameter.name);
    writer.count(value.file ? FileValue : NumberValue);
    if (value.file) {
        writer.text(value.file->path);
        writer.fixed(value.file->hash);
    } else {
        writer.real(value.number);
    }
}

std::optional<ParameterEvent> readParameter(ByteReader& reader, const std::string& name, bool isFile,
                                            const GameInfo& game, std::optional<std::string>& unknown)
{
    ParameterValue value;
    if (isFile)
        value.file = std::make_shared<const LoadedFile>(LoadedFile{reader.text(), reader.fixed<std::uint64_t>()});
    else
        value.number = reader.real64();
    const auto index = isFile ? findParameter(game.parameters, name, true) : findParameter(game.parameters, name);
    if (!index) {
        unknown = name;
        return std::nullopt;
    }
    if (!isFile)
        value.number = nearestAllowed(game.parameters[*index], value.number);
    return ParameterEvent{*index, value};
}

float readFinite(ByteReader& reader)
{
    const float value = reader.real32();
    if (!std::isfinite(value))
        throw MalformedBytes();
    return value;
}

template <typename Write>
void addSized(std::string& entries, std::int64_t gap, Sized kind, Write write)
{
    std::string data;
    ByteWriter dataWriter(data);
    write(dataWriter);
    ByteWriter writer(entries);
    writer.count(gap << tagBits | SizedTag);
    writer.count(kind);
    writer.text(data);
}

std::optional<Event> readSizedEvent(std::int64_t kind, ByteReader& data)
{
    switch (kind) {
    case ClickEntry:
        return Click{static_cast<Key>(data.count(lastPlainKey)),
                     {readFinite(data), readFinite(data)},
                     {{readFinite(data), readFinite(data), readFinite(data)},
                      {readFinite(data), readFinite(data), readFinite(data)}}};
    case TextEntry:
        return TextEvent{data.rest()};
    case AxisEntry:
        return AxisEvent{static_cast<Axis>(data.count(axisCount - 1)), std::clamp(readFinite(data), -1.0F, 1.0F)};
    case AspectEntry:
        return AspectEvent{std::clamp(readFinite(data), 1e-6F, 1e6F)};
    case KeyLabelsEntry:
        return KeyLabels{data.rest()};
    case KeyEntry:
        return KeyEvent{static_cast<Key>(data.count(255)), data.count(1) == 1};
    default:
        return std::nullopt;
    }
}

std::vector<std::uint32_t> readSums(ByteReader& data)
{
    std::vector<std::uint32_t> sums;
    while (!data.atEnd())
        sums.push_back(data.fixed<std::uint32_t>());
    return sums;
}

void readSized(ByteReader& reader, std::int64_t tick, ReplayFormat::Chunk& chunk)
{
    const std::int64_t kind = reader.count(lastTick);
    ByteReader data(reader.view());
    if (kind == MessageEntry || kind == StreamedMessageEntry)
        chunk.messages.push_back({tick, {data.text(), data.rest(), kind == StreamedMessageEntry}});
    else if (kind == MarkEntry && tick > chunk.from)
        chunk.marks.push_back({tick, data.rest().substr(0, Message::maxNameBytes)});
    else if (kind == BuildEntry)
        chunk.declarations.push_back({tick, BuildIdentity{data.fixed<std::uint64_t>(), data.rest().substr(0, 100)}});
    else if (kind == ValueNameEntry)
        chunk.declarations.push_back({tick, data.rest()});
    else if (kind == TermSumsEntry)
        chunk.termSums = readSums(data);
    else if (std::optional<Event> event = readSizedEvent(kind, data); event && tick > chunk.from)
        chunk.entries.emplace_back(tick, std::move(*event));
}

std::string signature()
{
    std::string bytes(ReplayFormat::magic);
    ByteWriter(bytes).fixed(ReplayFormat::version);
    return bytes;
}

std::optional<Event> readEvent(ByteReader& reader, std::int64_t tag, const GameInfo& game,
                               std::optional<std::string>& unknown)
{
    switch (tag) {
    case KeyDownTag:
    case KeyUpTag:
        return KeyEvent{static_cast<Key>(reader.count(lastPlainKey)), tag == KeyDownTag};
    case PointerTag: {
        const std::array parts{readFinite(reader), readFinite(reader), readFinite(reader), readFinite(reader)};
        return PointerEvent{{parts[0], parts[1]}, {parts[2], parts[3]}};
    }
    case WheelTag:
        return WheelEvent{readFinite(reader)};
    case ParameterTag: {
        const std::string name = reader.text();
        const bool isFile = reader.count(FileValue) == FileValue;
        return readParameter(reader, name, isFile, game, unknown);
    }
    case RateTag:
        return RateEvent{readRate(reader)};
    default:
        throw MalformedBytes();
    }
}

} // namespace

std::string ReplayFormat::beginning(const GameInfo& game, const StartState& start)
{
    std::string payload = payloadOf(Kind::Start);
    ByteWriter writer(payload);
    writer.text(game.id);
    writer.fixed(start.seed);
    writeRate(writer, start.rate);
    for (std::size_t i = 0; i < start.values.size(); ++i) {
        if (game.parameters[i].kind != Parameter::Kind::Action)
            writeParameter(writer, game.parameters[i], start.values[i]);
    }
    for (const auto& [name, value] : start.stored) {
        writer.text(name);
        writer.count(StoredValue);
        writer.count(sizeof value);
        writer.real(value);
    }
    return signature() + framed(payload);
}

void ReplayFormat::addEvent(std::string& entries, std::int64_t gap, const Event& event, const GameInfo& game)
{
    ByteWriter writer(entries);
    const auto begin = [&](Tag tag) { writer.count(gap << tagBits | tag); };
    std::visit(
        Overloaded{
            [&](const KeyEvent& key) {
                const auto number = static_cast<std::int64_t>(key.key);
                if (number > lastPlainKey) {
                    return addSized(entries, gap, KeyEntry, [&](ByteWriter& data) {
                        data.count(number);
                        data.count(key.down ? 1 : 0);
                    });
                }
                begin(key.down ? KeyDownTag : KeyUpTag);
                writer.count(number);
            },
            [&](const PointerEvent& pointer) {
                begin(PointerTag);
                for (const float part : {pointer.position.x, pointer.position.y, pointer.delta.x, pointer.delta.y})
                    writer.real(part);
            },
            [&](const WheelEvent& wheel) {
                begin(WheelTag);
                writer.real(wheel.notches);
            },
            [&](const ParameterEvent& edit) {
                begin(ParameterTag);
                writeParameter(writer, game.parameters[edit.index], edit.value);
            },
            [&](const RateEvent& change) {
                begin(RateTag);
                writeRate(writer, change.rate);
            },
            [&](const Click& click) {
                addSized(entries, gap, ClickEntry, [&](ByteWriter& data) {
                    data.count(static_cast<std::int64_t>(click.button));
                    data.real(click.position.x);
                    data.real(click.position.y);
                    for (const glm::vec3 vector : {click.ray.origin, click.ray.direction}) {
                        for (const float part : {vector.x, vector.y, vector.z})
                            data.real(part);
                    }
                });
            },
            [&](const TextEvent& typed) {
                addSized(entries, gap, TextEntry, [&](ByteWriter& data) { data.rest(typed.text); });
            },
            [&](const AxisEvent& move) {
                addSized(entries, gap, AxisEntry, [&](ByteWriter& data) {
                    data.count(static_cast<std::int64_t>(move.axis));
                    data.real(move.value);
                });
            },
            [&](const AspectEvent& shape) {
                addSized(entries, gap, AspectEntry, [&](ByteWriter& data) { data.real(shape.aspect); });
            },
            [&](const KeyLabels& labels) {
                addSized(entries, gap, KeyLabelsEntry, [&](ByteWriter& data) { data.rest(labels.text); });
            },
        },
        event);
}

void ReplayFormat::addHash(std::string& entries, std::int64_t gap, std::uint32_t hash)
{
    ByteWriter writer(entries);
    writer.count(gap << tagBits | HashTag);
    writer.fixed(hash);
}

void ReplayFormat::addMessage(std::string& entries, std::int64_t gap, const OwnedMessage& message)
{
    addSized(entries, gap, message.isStreamed ? StreamedMessageEntry : MessageEntry, [&](ByteWriter& data) {
        data.text(message.name);
        data.rest(message.bytes);
    });
}

void ReplayFormat::addMark(std::string& entries, std::int64_t gap, std::string_view name)
{
    addSized(entries, gap, MarkEntry, [&](ByteWriter& data) { data.rest(name); });
}

void ReplayFormat::addBuild(std::string& entries, std::int64_t gap, const BuildIdentity& build)
{
    addSized(entries, gap, BuildEntry, [&](ByteWriter& data) {
        data.fixed(build.program);
        data.rest(build.platform);
    });
}

void ReplayFormat::addValueName(std::string& entries, std::int64_t gap, std::string_view name)
{
    addSized(entries, gap, ValueNameEntry, [&](ByteWriter& data) { data.rest(name); });
}

void ReplayFormat::addTermSums(std::string& entries, std::int64_t gap, std::span<const std::uint32_t> sums)
{
    addSized(entries, gap, TermSumsEntry, [&](ByteWriter& data) {
        for (const std::uint32_t sum : sums)
            data.fixed(sum);
    });
}

std::string ReplayFormat::chunkBlock(std::int64_t from, std::int64_t to, std::string_view entries)
{
    return framed(std::string(viewOf(chunkHead(from, to))).append(entries));
}

void ReplayFormat::writeCrashEnding(std::int64_t from, std::int64_t to, std::array<std::string_view, 2> entries,
                                    const End& end, const std::function<void(std::string_view)>& write)
{
    writeBlock({viewOf(chunkHead(from, to)), entries[0], entries[1]}, write);
    writeBlock({viewOf(endPayload(end))}, write);
}

std::string ReplayFormat::endBlock(const std::optional<GamePosition>& crash)
{
    return framed(viewOf(endPayload({crash.has_value(), crash})));
}

std::string ReplayFormat::readSignature(QIODevice& device)
{
    const std::string bytes = device.read(magic.size() + sizeof version).toStdString();
    if (!bytes.starts_with(magic) || bytes.size() < magic.size() + sizeof version)
        throw UserError(tr("it is not a Tickwork replay"));
    const auto found = ByteReader(std::string_view(bytes).substr(magic.size())).fixed<std::uint32_t>();
    if (found > version)
        throw UserError(tr("it has format version %1, which needs a newer Tickwork; this one reads up to %2")
                            .arg(found)
                            .arg(version));
    if (found == 0)
        throw UserError(tr("its format version is damaged"));
    return signature();
}

std::string ReplayFormat::readBlock(QIODevice& device)
{
    std::string block = device.read(lengthBytes).toStdString();
    if (block.size() < lengthBytes)
        return {};
    ByteReader lengths(block);
    const auto length = lengths.fixed<std::uint32_t>();
    if (lengths.fixed<std::uint32_t>() != ~length || length == 0 || length > largestBlock)
        throw MalformedBytes();
    block += device.read(qint64{length} + qint64{checksumBytes}).toStdString();
    if (block.size() < lengthBytes + length + checksumBytes)
        return {};
    const std::string_view rest = std::string_view(block).substr(lengthBytes);
    if (ByteReader(rest.substr(length)).fixed<std::uint64_t>() != checksum(rest.substr(0, length)))
        throw MalformedBytes();
    return block;
}

ReplayFormat::Kind ReplayFormat::kindOf(std::string_view block)
{
    if (block.size() <= lengthBytes + checksumBytes)
        throw MalformedBytes();
    return static_cast<Kind>(block[lengthBytes]);
}

std::string ReplayFormat::gameOf(std::string_view startBlock)
{
    return openBlock(startBlock, Kind::Start).text();
}

StartState ReplayFormat::readStart(std::string_view startBlock, const GameInfo& game,
                                   std::optional<std::string>& unknownParameter)
{
    ByteReader reader = openBlock(startBlock, Kind::Start);
    reader.text();
    StartState start{reader.fixed<std::uint64_t>(), readRate(reader), initialValues(game.parameters)};
    while (!reader.atEnd()) {
        const std::string name = reader.text();
        const std::int64_t type = reader.count(lastTick);
        if (type < StoredValue) {
            if (const auto edit = readParameter(reader, name, type == FileValue, game, unknownParameter))
                start.values[edit->index] = edit->value;
        } else if (ByteReader data(reader.view()); type == StoredValue) {
            start.stored[name] = data.real64();
            if (!std::isfinite(start.stored[name]))
                throw MalformedBytes();
        }
    }
    return start;
}

ReplayFormat::Chunk ReplayFormat::readChunk(std::string_view block, const GameInfo& game)
{
    ByteReader reader = openBlock(block, Kind::Chunk);
    Chunk chunk{reader.count(lastTick)};
    chunk.to = chunk.from + reader.count(mostTicksInChunk);
    for (std::int64_t tick = chunk.from; !reader.atEnd();) {
        const std::int64_t head = reader.count((mostTicksInChunk + 1) << tagBits);
        const std::int64_t tag = head & ((1 << tagBits) - 1);
        tick += head >> tagBits;
        if ((tick == chunk.from && tag != SizedTag) || tick > chunk.to)
            throw MalformedBytes();
        if (tag == SizedTag)
            readSized(reader, tick, chunk);
        else if (tag == HashTag)
            chunk.entries.emplace_back(tick, reader.fixed<std::uint32_t>());
        else if (std::optional<Event> event = readEvent(reader, tag, game, chunk.unknownParameter))
            chunk.entries.emplace_back(tick, std::move(*event));
    }
    return chunk;
}

ReplayFormat::End ReplayFormat::readEnd(std::string_view block)
{
    ByteReader reader = openBlock(block, Kind::End);
    End end{!reader.atEnd() && reader.fixed<std::uint8_t>() == crashMark};
    if (end.hasCrashed && !reader.atEnd())
        end.crash = {reader.count(lastTick), static_cast<std::size_t>(reader.count(lastTick)), reader.count(1) == 1};
    return end;
}

std::int64_t ReplayFormat::skimLength(QIODevice& device)
{
    constexpr qint64 longestHead = lengthBytes + 24;
    std::int64_t length = 0;
    try {
        for (qint64 offset = magic.size() + sizeof version; device.seek(offset) && !device.atEnd();) {
            const std::string head = device.peek(longestHead).toStdString();
            ByteReader reader(head);
            offset += qint64{reader.fixed<std::uint32_t>()} + qint64{lengthBytes + checksumBytes};
            reader.fixed<std::uint32_t>();
            if (static_cast<Kind>(reader.fixed<std::uint8_t>()) == Kind::Chunk) {
                const std::int64_t from = reader.count(lastTick);
                length = from + reader.count(mostTicksInChunk);
            }
        }
    } catch (const MalformedBytes&) {
        // It was cut short there.
    }
    return length;
}

} // namespace tickwork
