#pragma once

#include "doorbell.h"
#include "replaycursor.h"
#include "valuebatch.h"

#include <list>

namespace tickwork {

/// Carries a run's watched values from the loop thread to the GUI thread. Its batches are used again and again, so a
/// steady run allocates nothing here, and no tick ever waits for a large copy.
class ValueQueue {
public:
    /// The ticks after this one were abandoned, or were wrong.
    struct Cut {
        std::int64_t tick;
        WallTime time;
        /// The run as it was before a take-over.
        std::optional<RecordingSnapshot> abandoned{};
        /// The game runs those ticks again, since a faulty copy may have spoilt them.
        bool isRebuild = false;
    };
    struct Part {
        ValueBatch batch;
        /// It follows the batch's rows.
        std::optional<Cut> cut;
    };

    /// `filling` is rung when batches pile up. Past about 8 MB of them, ticks are left out, unless it `keepsAll`.
    ValueQueue(Doorbell::Button filling, bool keepsAll);

    /// If so, every tick must be rendered for it.
    bool keepsAll() const { return m_keepsAll; }

    /// These two are for the loop thread. `scene` is as for a ValueEncoder.
    void add(const GameSession& session, const Scene* scene);
    void cut(Cut cut);

    /// Gives `use` all that is waiting, oldest first.
    void drain(const std::function<void(Part&)>& use);
    bool isCutWaiting();

private:
    struct Parts {
        std::list<Part> waiting;
        std::list<Part> spare{2};
    };

    static bool hasRoom(const Parts& parts);
    static void addPart(Parts& parts);

    const Doorbell::Button m_filling;
    const bool m_keepsAll;
    ValueEncoder m_encoder;
    Guarded<Parts> m_parts;
};

} // namespace tickwork
