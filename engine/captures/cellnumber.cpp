#include "cellnumber.h"

#include <charconv>
#include <cmath>
#include <string>

namespace tickwork {

namespace {

std::optional<double> wholeNumber(std::string_view text)
{
    double value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    return error == std::errc() && end == text.data() + text.size() && std::isfinite(value) ? std::optional(value)
                                                                                            : std::nullopt;
}

} // namespace

std::optional<double> readCellNumber(std::string_view text)
{
    if (text.empty() || text == "NA")
        return std::nullopt;
    if (const std::optional<double> plain = wholeNumber(text))
        return plain;
    // The last separator is the decimal one, unless it occurs twice. All others, and any kind of space, group digits.
    std::size_t decimal = text.find_last_of(".,");
    if (decimal != std::string_view::npos && text.find(text[decimal]) != decimal)
        decimal = std::string_view::npos;
    std::string digits;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (i == decimal)
            digits += '.';
        else if (std::string_view(".,'+ \xc2\xa0\xe2\x80\xaf").find(text[i]) == std::string_view::npos)
            digits += text[i];
    }
    return wholeNumber(digits);
}

} // namespace tickwork
