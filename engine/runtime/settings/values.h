#pragma once

#include "timetypes.h"
#include "usererror.h"

#include <tickwork/loopsettings.h>
#include <tickwork/parameters.h>

#include <QCoreApplication>
#include <QSize>

namespace tickwork {

/// Reads values as people type them, and writes them so that they read back. Options, saved settings and the panel all
/// go through here, whatever the locale. Each reader throws a UsageError that says what is allowed.
class Values {
    Q_DECLARE_TR_FUNCTIONS(Values)

public:
    static constexpr Nanos longestCost = 10s;
    static constexpr std::int64_t mostTicks = 1'000'000'000'000;

    /// Takes a decimal point or comma. `unit` is a pattern for a unit that may follow.
    static double number(const QString& text, double least, double most, const QString& unit = {});
    /// Takes groups of thousands, and 1e6.
    static std::int64_t integer(const QString& text, std::int64_t least, std::int64_t most);
    static std::uint64_t seed(const QString& text);
    static Rate rate(const QString& text, int least, int most);
    static bool toggle(const QString& text);
    /// Milliseconds: "5" or "2..6".
    static Cost cost(const QString& text);
    static QSize size(const QString& text);
    static double parameter(const QString& text, const Parameter& declared);

    static bool isOneOf(const QString& text, std::initializer_list<const char*> words);

    static QString text(double number);
    static QString text(Rate rate);
    static QString text(const Cost& cost);
    static QString onOff(bool on) { return on ? QStringLiteral("on") : QStringLiteral("off"); }

    /// Runs `read`, and puts `source` in front of the message of any UsageError.
    template <typename Read>
    static auto from(const QString& source, Read read)
    {
        try {
            return read();
        } catch (const UsageError& error) {
            throw UsageError(source + QStringLiteral(": ") + error.message());
        }
    }

private:
    static QString plainDecimal(const QString& text, double most, const QString& unit);
    [[noreturn]] static void refuse(const QString& text, const QString& allowed);
};

} // namespace tickwork
