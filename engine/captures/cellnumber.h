#pragma once

#include <optional>
#include <string_view>

namespace tickwork {

/// A number as a spreadsheet may have left it: with a decimal comma, groups of thousands or padding.
std::optional<double> readCellNumber(std::string_view text);

} // namespace tickwork
