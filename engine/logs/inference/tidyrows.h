#pragma once

#include "rawlog.h"

namespace tickwork {

/// Undoes what shows only in a whole column: rows of totals under the frames, a thousands separator that looked like a
/// decimal comma, and times of day that pass midnight.
void tidyRows(RawStream& stream, const RawLog& raw);

} // namespace tickwork
