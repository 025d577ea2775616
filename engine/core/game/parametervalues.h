#pragma once

#include "events.h"

#include <optional>

namespace tickwork {

std::optional<std::size_t> findParameter(const std::vector<Parameter>& declared, std::string_view name);
/// Only if it is of the kind that `isFile` says.
std::optional<std::size_t> findParameter(const std::vector<Parameter>& declared, std::string_view name, bool isFile);
/// Throws std::invalid_argument, naming the parameter, for a declaration that cannot be meant.
void checkDeclarations(const std::vector<Parameter>& declared);
/// The nearest value that the parameter allows.
double nearestAllowed(const Parameter& parameter, double value);
std::vector<ParameterValue> initialValues(const std::vector<Parameter>& declared);

} // namespace tickwork
