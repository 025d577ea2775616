#pragma once

namespace tickwork {

/// From now on SIGINT and SIGTERM only ask the program to end, unless its own `main` has given them a handler.
void catchInterruptions();
bool isInterrupted();

} // namespace tickwork
