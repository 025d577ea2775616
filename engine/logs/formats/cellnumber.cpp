#include "cellnumber.h"

#include "timeunit.h"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <cmath>
#include <string>

namespace tickwork {

namespace {

constexpr std::string_view digits = "0123456789";

double parseEntireCell(std::string_view text)
{
    double value = 0;
    const auto [end, error] = fast_float::from_chars(text.data(), text.data() + text.size(), value);
    return error == std::errc() && end == text.data() + text.size() && std::isfinite(value) ? value : NAN;
}

std::size_t digitsFrom(std::string_view text, std::size_t first)
{
    return std::min(text.find_first_not_of(digits, first), text.size()) - first;
}

} // namespace

double readCellNumber(std::string_view text)
{
    if (text.empty() || text == "NA")
        return NAN;
    if (const double plain = parseEntireCell(text); !std::isnan(plain))
        return plain;

    // The last separator is the decimal one, unless it occurs twice. All others, and any kind of space, group digits.
    std::size_t decimal = text.find_last_of(".,");
    if (decimal != std::string_view::npos && text.find(text[decimal]) != decimal)
        decimal = std::string_view::npos;
    std::string number;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const bool isFiller = std::string_view(".,'+ \xc2\xa0\xe2\x80\xaf").find(text[i]) != std::string_view::npos;
        const std::size_t group = isFiller && !number.empty() && text[i] != '+' ? digitsFrom(text, i + 1) : 0;
        if (i == decimal || !isFiller)
            number += i == decimal ? '.' : text[i];
        else if (group != 0 && group != 3)
            return NAN; // Two numbers side by side, such as "12 16.4".
    }
    return parseEntireCell(number);
}

/// Splits off the letters at the end.
static std::pair<std::string_view, QString> numberAndWord(std::string_view text)
{
    const std::size_t end = text.find_last_of(digits) + 1;
    constexpr std::size_t longestWord = 16;
    if (end == 0 || end == text.size() || text.size() - end > longestWord)
        return {text, {}};
    return {text.substr(0, end), QString::fromUtf8(text.data() + end, std::ssize(text.substr(end))).trimmed()};
}

double readDurationMs(std::string_view text)
{
    const auto [number, word] = numberAndWord(text);
    const std::optional<TimeUnit> unit = word.isEmpty() ? std::nullopt : TimeUnit::named(word);
    return unit ? readCellNumber(number) * unit->ms : NAN;
}

double readRate(std::string_view text)
{
    const auto [number, word] = numberAndWord(text);
    return readCellNumber(word.compare("fps", Qt::CaseInsensitive) == 0 ? number : text);
}

double readTimeOfDay(std::string_view text)
{
    const std::size_t colon = text.find(':');
    if (colon == std::string_view::npos || colon == 0 || colon + 4 >= text.size() || text[colon + 3] != ':')
        return NAN;
    const std::size_t hours = text.find_last_not_of(digits, colon - 1) + 1;
    const std::string_view seconds = text.substr(colon + 4);
    return parseEntireCell(text.substr(hours, colon - hours)) * 3600 + parseEntireCell(text.substr(colon + 1, 2)) * 60 +
           readCellNumber(seconds.substr(0, seconds.find_first_not_of("0123456789.,")));
}

} // namespace tickwork
