#pragma once

#include "recording.h"

namespace tickwork {

/// A replay that was read, as far as it is sound.
struct ReplayFile {
    Q_DECLARE_TR_FUNCTIONS(ReplayFile)

public:
    static constexpr const char* ending = ".twreplay";

    /// What to do about a parameter that the replay sets and the game lacks.
    enum class Unknown { Refuse, LeaveOut };

    /// By its first bytes or, failing that, its name.
    static bool isReplay(const QString& path);
    /// Also loads the files that the game had loaded. Throws a UserError that names the replay and the cause.
    static ReplayFile open(const QString& path, const std::vector<GameInfo>& games, Unknown unknown = Unknown::Refuse);
    /// Likewise, but the message does not name the replay. Missing files are also looked for in `folder`.
    static ReplayFile read(QIODevice& device, const std::vector<GameInfo>& games, const QString& folder,
                           Unknown unknown = Unknown::Refuse);
    /// Atomically. Throws a UserError.
    static void save(const QString& path, Recording& recording);

    std::shared_ptr<Recording> recording;
    bool isDamaged = false;
    /// Says that it was cut short, or where it is damaged; otherwise empty.
    QString note;

private:
    void readEnd(std::string_view block);
    void readChunks(QIODevice& device, std::optional<std::string>& unknownParameter);
};

} // namespace tickwork
