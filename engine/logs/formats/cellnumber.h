#pragma once

#include <string_view>

namespace tickwork {

/// A number as a spreadsheet may have left it: with a decimal comma, groups of thousands or padding. NaN if it is none.
double readCellNumber(std::string_view text);

/// The seconds since midnight in a cell such as "01-02-2025 10:00:01.5". NaN if it has no such time.
double readTimeOfDay(std::string_view text);

/// A cell that has a unit, such as "16.7 ms" or "900us", in milliseconds. NaN if it has none.
double readDurationMs(std::string_view text);
/// A number, with or without "FPS" after it.
double readRate(std::string_view text);

} // namespace tickwork
