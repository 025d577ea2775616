// How a ValueLog goes from one build of a program to the next. The file lasts only for that moment, on one machine.
#include "valuelog.h"

#include <QDataStream>

namespace tickwork {

namespace {

/// Change it with the layout: the two builds may have different versions of this library.
constexpr qint64 layout = 0x7477'7661'6c00'0001;

template <typename Values>
QByteArray bytesOf(const Values& values)
{
    return QByteArray::fromRawData(reinterpret_cast<const char*>(values.data()),
                                   static_cast<qsizetype>(std::span(values).size_bytes()));
}

template <typename T>
T take(QDataStream& in)
{
    T value{};
    in >> value;
    return value;
}

} // namespace

void ValueLog::save(QIODevice& file) const
{
    const std::lock_guard lock(m_mutex);
    QDataStream out(&file);
    out << layout << qint64{m_ticks.until} << qint64{m_scenes.until} << qint64{m_lastTick} << m_bucketBits
        << qint64{std::ssize(m_columns)};
    for (const Column& column : m_columns) {
        const Series& series = column.series;
        out << bytesOf(series.label) << bytesOf(series.name) << bytesOf(series.unit) << series.isFromScene
            << qint64{column.firstTick} << bytesOf(column.summary);
        for (const auto& [number, chunk] : column.chunks) {
            if (chunk.cells)
                out << true << qint64{number} << bytesOf(*chunk.cells);
        }
        out << false;
    }
}

std::shared_ptr<ValueLog> ValueLog::load(QIODevice& file)
{
    QDataStream in(&file);
    if (take<qint64>(in) != layout)
        return nullptr;
    auto log = std::make_shared<ValueLog>();
    log->m_ticks.until = take<qint64>(in);
    log->m_scenes.until = take<qint64>(in);
    log->m_lastTick = take<qint64>(in);
    in >> log->m_bucketBits;
    const auto text = [&] { return take<QByteArray>(in).toStdString(); };
    const auto fill = [](auto& values, const QByteArray& bytes) {
        std::copy_n(bytes.data(), std::min(bytes.size(), bytesOf(values).size()),
                    reinterpret_cast<char*>(values.data()));
    };
    for (auto left = take<qint64>(in); left > 0 && in.status() == QDataStream::Ok; --left) {
        Column& column =
            log->m_columns.emplace_back(Column{{{text(), text(), text(), take<bool>(in)}}, take<qint64>(in)});
        log->m_numbers[column.series.label] = log->m_columns.size() - 1;
        const auto summary = take<QByteArray>(in);
        column.summary.resize(static_cast<std::size_t>(summary.size()) / sizeof(Extremes));
        fill(column.summary, summary);
        for (const Extremes& bucket : column.summary)
            column.series.overall.add(bucket);
        for (; take<bool>(in); ++log->m_chunksInMemory) {
            Chunk& chunk = column.chunks[take<qint64>(in)] = {std::make_unique<Cells>()};
            fill(*chunk.cells, take<QByteArray>(in));
        }
    }
    return in.status() == QDataStream::Ok ? log : nullptr;
}

} // namespace tickwork
