#pragma once

#include "bytestore.h"
#include "valuebatch.h"
#include "valuecell.h"

#include <map>

namespace tickwork {

/// It includes both ends.
struct TickRange {
    std::int64_t first = 0;
    std::int64_t last = 0;

    bool operator==(const TickRange&) const = default;
};

/// The watched values of one run, for plots, searches, traces and CSV files. Any thread may call it, but the loop
/// thread does not: its ticks come through a ValueQueue.
///
/// It keeps each series twice, within one bound for all of them.
/// - A *summary* covers the whole run with the extremes of each *bucket* of ticks, so it misses no spike. As the run
///   grows, so do the buckets.
/// - *Chunks* have the exact values. They are a cache: those that were used longest ago go first, and a ValueSource
///   gets them again from the recording.
class ValueLog {
public:
    static constexpr std::int64_t chunkTicks = 1024;
    using Cells = std::array<ValueCell, chunkTicks>;

    struct Limits {
        std::size_t chunkBytes = 48 << 20;
        std::size_t summaryBytes = 16 << 20;
    };
    struct Selection {
        std::vector<std::string> labels;
        TickRange ticks;

        bool operator==(const Selection&) const = default;
    };
    /// Belongs to one ValueEncoder's batches.
    struct Feed {
        /// If set, other values may not push anything out of the cache.
        std::optional<Selection> wanted{};
        /// The log's numbers for the encoder's series.
        std::vector<std::optional<std::size_t>> series{};
    };

    /// With `keepsAll`, chunks that leave the cache go to a temporary file.
    explicit ValueLog(bool keepsAll = false) : ValueLog(keepsAll, Limits()) {}
    ValueLog(bool keepsAll, Limits limits);

    /// So that `timeOf` is right before any tick has come.
    void setFirstRate(Rate rate);
    /// Ticks may come in any order, and more than once.
    void add(const ValueBatch& batch, Feed& feed);
    /// Forgets the later ticks, and returns a log that has them.
    std::shared_ptr<ValueLog> cutAfter(std::int64_t tick);

    struct Series : SeriesInfo {
        Extremes overall{};
    };
    /// In the order in which they first came.
    std::vector<Series> series() const;
    std::optional<Series> series(std::string_view label) const;
    bool lacksSeries() const;
    std::int64_t lastTick() const;
    /// The last one from a feed that wanted all.
    std::int64_t lastPlayedTick() const;
    /// The summary of this series has every tick up to this one.
    std::int64_t completeUntil(std::string_view label) const;
    /// A power of two.
    std::int64_t bucketTicks() const;
    Nanos timeOf(std::int64_t tick) const;
    std::size_t bytesInMemory() const;

    /// The cells of the ticks from `chunk * chunkTicks` on. False, leaving `cells` as it was, if none is known.
    bool read(std::string_view label, std::int64_t chunk, Cells& cells);
    ValueCell read(std::string_view label, std::int64_t tick);
    /// From the summary, for `count` stretches of `ticks` each. A stretch gets the whole of each bucket that it
    /// touches.
    std::vector<Extremes> extremes(std::string_view label, std::int64_t first, std::int64_t ticks,
                                   std::int64_t count) const;

    /// For the next build of the same program, under `--watch`. `load` gives null for anything but what `save` wrote.
    void save(QIODevice& file) const;
    static std::shared_ptr<ValueLog> load(QIODevice& file);

private:
    struct Chunk {
        /// Null while it is in the temporary file.
        std::unique_ptr<Cells> cells;
        std::optional<std::int64_t> fileOffset{};
        std::uint64_t lastUse = 0;
    };
    struct Column {
        Series series;
        /// Of those that watched it.
        std::int64_t firstTick = std::numeric_limits<std::int64_t>::max();
        std::vector<Extremes> summary{};
        std::map<std::int64_t, Chunk> chunks{};
    };
    /// Follows how far every tick has come. A run that has left a gap is joined on once a scan has filled that.
    struct Coverage {
        void add(std::int64_t tick);

        std::int64_t until = 0;
        TickRange beyond{};
    };

    const Column* find(std::string_view label) const;
    Column* find(std::string_view label);
    std::optional<std::size_t> numberOf(const SeriesInfo& info);
    std::int64_t completeUntil(const Column* column) const;
    void addRow(const ValueBatch::Row& row, std::span<const ValueBatch::Cell> cells, const Feed& feed,
                std::span<Cells* const> chunks);
    /// Null if it is not held.
    Cells* use(Column& column, std::int64_t chunk);
    /// Null if there is no room for it.
    Cells* useForWriting(Column& column, std::int64_t chunk, const Feed& feed);
    ValueCell cellAt(const Column* column, const Cells* cells, std::int64_t tick) const;
    void widenBuckets();
    void evict();
    /// False if the bucket at the cut cannot be put right, since its chunks have gone.
    bool cutColumn(Column& column, Column& rest, std::int64_t tick);

    const Limits m_limits;
    const std::unique_ptr<ByteStore> m_file;
    mutable std::mutex m_mutex;
    std::vector<Column> m_columns;
    std::map<std::string, std::size_t, std::less<>> m_numbers;
    std::map<std::int64_t, TickAnchor> m_anchors;
    /// The ticks that have come at all, and those that came with their scenes.
    Coverage m_ticks;
    Coverage m_scenes;
    std::int64_t m_lastTick = 0;
    std::int64_t m_lastPlayedTick = 0;
    int m_bucketBits = 6;
    std::size_t m_chunksInMemory = 0;
    std::uint64_t m_uses = 0;
    bool m_lacksSeries = false;
};

} // namespace tickwork
