#pragma once

#include "modeldata.h"

namespace tickwork {

/// Has a worker read a model. That is the program tickwork-model-reader, or a second copy of this one if it has called
/// `readModelsInChildProcess`.
class ChildReader {
    Q_DECLARE_TR_FUNCTIONS(ChildReader)

public:
    static void useOwnProgram();
    /// Waits for the worker, and ends it if this thread's background job is cancelled. Throws std::runtime_error.
    static ModelData read(const QString& path);

private:
    static QString findWorker();
};

} // namespace tickwork
