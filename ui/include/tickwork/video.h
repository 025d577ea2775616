#pragma once

#include <tickwork/game.h>
#include <tickwork/rate.h>
#include <tickwork/renderer.h>

#include <QFuture>
#include <QSize>
#include <QString>

namespace tickwork {

/// How `renderVideo` draws.
struct VideoOptions {
    /// Empty means 60, or 50 for a GIF, which can show no more.
    std::optional<Rate> fps{};
    /// Text keeps the share of the picture that it has in a view of 600x480.
    QSize size{600, 480};
    std::int64_t from = 0; ///< The first tick.
    /// Empty means the replay's end.
    std::optional<std::int64_t> to{};
    int multisampling = 4; ///< As in `LoopSettings`.
    /// Called on the job's thread, where the Renderer then lives. Empty means the built-in one.
    std::function<std::unique_ptr<Renderer>()> renderer{};
};

/// Draws a replay frame by frame, blended in virtual time, so no frame is ever late. `output` ends in .mp4 or .gif, for
/// which the ffmpeg program is needed, or is a folder for numbered PNGs.
///
/// Call it on the GUI thread. A copy of the game runs on a thread of its own. The future tells the progress and can
/// cancel, which leaves no file. Its result is the number of frames, or a std::exception with the cause.
QFuture<std::int64_t> renderVideo(GameInfo game, const QString& replay, const QString& output,
                                  const VideoOptions& options = {});

} // namespace tickwork
