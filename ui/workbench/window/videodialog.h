#pragma once

#include "videojob.h"

class QWidget;

namespace tickwork {

class VideoDialog {
    Q_DECLARE_TR_FUNCTIONS(VideoDialog)

public:
    struct Choice {
        VideoOptions options;
        /// Its ending gives the format.
        QString suggestedName;
    };
    /// Asks for a format, a stretch, a size and a rate. Empty if the user cancels.
    static std::optional<Choice> ask(QWidget& parent, Recording& recording, VideoOptions options);
};

} // namespace tickwork
