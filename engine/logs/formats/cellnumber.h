#pragma once

#include <string_view>

namespace tickwork {

/// A number as a spreadsheet may have left it: with a decimal comma, groups of thousands or padding. NaN if it is none.
double readCellNumber(std::string_view text);

/// The seconds since midnight in a cell such as "01-02-2025 10:00:01.5". NaN if it has no such time.
double readTimeOfDay(std::string_view text);

} // namespace tickwork
