#pragma once

/// \file
/// The release that these headers belong to, for `#if`. Releases before 2.0 lack this file.

/// Changes when a program may need an upgrade step, which CHANGELOG.md then gives.
#define TICKWORK_VERSION_MAJOR 2
/// Changes when features are added.
#define TICKWORK_VERSION_MINOR 0
/// Changes when only faults are mended.
#define TICKWORK_VERSION_PATCH 0
