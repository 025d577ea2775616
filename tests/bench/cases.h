#pragma once

#include "timer.h"

#include <QJsonObject>
#include <QStringList>

#include <functional>

/// Each case measures one contender once, in a process of its own. bench.py interleaves and compares them.
namespace bench {

using namespace tickwork;

using Case = QJsonObject (*)(const QStringList& arguments);
enum class Needs { Core, Display };
bool addCase(const char* name, Needs needs, Case run);

/// Runs the event loop for this long.
void runFor(Nanos time);

/// A field of this process's memory, as Linux names it.
double megabytes(const QString& field);

/// The median time of a call, in milliseconds.
double medianMs(int calls, const std::function<void()>& call);

/// The book's `sync()`: naps of a millisecond until one interval after the pass began.
void bookSync(WallTime passStart, Nanos interval);

} // namespace bench
