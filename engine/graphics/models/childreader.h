#pragma once

#include "modeldata.h"

namespace tickwork {

/// Reads a model in a second copy of this program, whose `main` calls `readModelsInChildProcess`.
class ChildReader {
    Q_DECLARE_TR_FUNCTIONS(ChildReader)

public:
    /// The model's path follows this argument.
    static constexpr const char* argument = "--read-model-for-parent";

    static bool isEnabled();
    /// Waits for the child, and ends it if this thread's background job is cancelled. Throws std::runtime_error.
    static ModelData read(const QString& path);
};

} // namespace tickwork
