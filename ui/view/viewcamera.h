#pragma once

#include <tickwork/scene.h>

#include <QCoreApplication>

#include <functional>
#include <mutex>

namespace tickwork {

/// A host's function from the game's camera to a view's own. Both the GUI thread and the one that draws use it, but
/// never at once.
class ViewCamera {
    Q_DECLARE_TR_FUNCTIONS(ViewCamera)

public:
    using Function = std::function<Camera(const Camera&)>;

    explicit ViewCamera(Function function = {}) : m_function(std::move(function)) {}

    /// A function that throws is dropped, and `warn` is told.
    Camera from(const Camera& ofTheGame, const std::function<void(const QString&)>& warn)
    {
        const std::lock_guard lock(m_mutex);
        try {
            return m_function ? m_function(ofTheGame) : ofTheGame;
        } catch (const std::exception& error) {
            m_function = {};
            warn(
                tr("The view's own camera failed, and the game's takes over: %1").arg(QString::fromUtf8(error.what())));
            return ofTheGame;
        }
    }

private:
    std::mutex m_mutex;
    Function m_function;
};

} // namespace tickwork
