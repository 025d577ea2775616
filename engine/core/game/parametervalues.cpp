#include "parametervalues.h"

#include <algorithm>
#include <climits>
#include <cmath>
#include <stdexcept>

namespace tickwork {

std::optional<std::size_t> findParameter(const std::vector<Parameter>& declared, std::string_view name)
{
    for (std::size_t i = 0; i < declared.size(); ++i) {
        if (declared[i].name == name)
            return i;
    }
    return std::nullopt;
}

std::optional<std::size_t> findParameter(const std::vector<Parameter>& declared, std::string_view name, bool isFile)
{
    const auto index = findParameter(declared, name);
    if (!index || declared[*index].kind == Parameter::Kind::Action)
        return std::nullopt;
    return (declared[*index].kind == Parameter::Kind::File) == isFile ? index : std::nullopt;
}

void checkDeclarations(const std::vector<Parameter>& declared)
{
    for (std::size_t i = 0; i < declared.size(); ++i) {
        const Parameter& parameter = declared[i];
        const auto require = [&](bool holds, const char* otherwise) {
            if (!holds)
                throw std::invalid_argument("the parameter \"" + parameter.name + "\" " + otherwise);
        };
        require(findParameter(declared, parameter.name) == i, "is declared twice");
        if (parameter.kind == Parameter::Kind::File)
            require(parameter.load != nullptr, "is a file, but has no load function");
        else if (parameter.kind != Parameter::Kind::Toggle)
            require(parameter.minimum <= parameter.initial && parameter.initial <= parameter.maximum,
                    "has an initial value outside its minimum and maximum, which are 0 and 1 unless given");
    }
}

double nearestAllowed(const Parameter& parameter, double value)
{
    if (std::isnan(value))
        value = parameter.initial;
    if (parameter.kind == Parameter::Kind::Toggle)
        return value != 0 ? 1 : 0;
    if (parameter.kind == Parameter::Kind::Integer)
        value = std::round(value);
    return std::max(parameter.minimum, std::min(value, parameter.maximum));
}

std::vector<ParameterValue> initialValues(const std::vector<Parameter>& declared)
{
    std::vector<ParameterValue> values;
    values.reserve(declared.size());
    for (const Parameter& parameter : declared)
        values.push_back({nearestAllowed(parameter, parameter.initial)});
    return values;
}

const ParameterValue& Parameters::value(std::string_view name) const
{
    const auto index = findParameter(m_declared, name);
    if (!index)
        throw std::invalid_argument("the game declares no parameter named \"" + std::string(name) + "\"");
    return m_values[*index];
}

double Parameters::number(std::string_view name) const
{
    return value(name).number;
}

int Parameters::integer(std::string_view name) const
{
    return static_cast<int>(std::clamp<double>(std::round(number(name)), INT_MIN, INT_MAX));
}

std::shared_ptr<const std::any> Parameters::content(std::string_view name) const
{
    const std::shared_ptr<const LoadedFile>& file = value(name).file;
    return file ? std::shared_ptr<const std::any>(file, &file->result.content) : nullptr;
}

} // namespace tickwork
