#include "values.h"

#include <QLocale>
#include <QRegularExpression>

namespace tickwork {

namespace {

constexpr int smallestView = 16;
constexpr int largestView = 8192;

/// A Japanese input method types digits and letters at full width, and a long vowel mark for a minus.
QString plainlyTyped(const QString& text)
{
    return text.normalized(QString::NormalizationForm_KC).replace(u'\u30fc', '-').replace(u'\u3002', '.').trimmed();
}

QRegularExpressionMatch matchWhole(const QString& pattern, const QString& text)
{
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern), QRegularExpression::CaseInsensitiveOption)
        .match(plainlyTyped(text));
}

} // namespace

void Values::refuse(const QString& text, const QString& allowed)
{
    throw UsageError(tr("\"%1\" is not %2").arg(text.left(60), allowed));
}

bool Values::isOneOf(const QString& text, std::initializer_list<const char*> words)
{
    return std::any_of(words.begin(), words.end(), [&](const char* word) {
        return plainlyTyped(text).compare(QLatin1String(word), Qt::CaseInsensitive) == 0;
    });
}

/// The number in `text` with a decimal point, or nothing.
QString Values::plainDecimal(const QString& text, double most, const QString& unit)
{
    QString digits = matchWhole(R"(([-+]?\d*[.,]?\d*(?:e[-+]?\d+)?)\s*(?:)" + unit + ")?", text).captured(1);
    if (matchWhole(R"([-+]?[1-9]\d{0,2},\d{3})", digits).hasMatch() && QString(digits).remove(',').toDouble() <= most) {
        throw UsageError(tr("\"%1\" could mean %2 or %3; write one of those")
                             .arg(digits, QString(digits).remove(','), QString(digits).replace(',', '.')));
    }
    return digits.replace(',', '.');
}

double Values::number(const QString& text, double least, double most, const QString& unit)
{
    bool ok = false;
    const double value = plainDecimal(text, most, unit).toDouble(&ok);
    if (!ok || value < least || value > most)
        refuse(text, tr("a number from %1 to %2").arg(Values::text(least), Values::text(most)));
    return value;
}

std::int64_t Values::integer(const QString& text, std::int64_t least, std::int64_t most)
{
    QString digits = plainlyTyped(text);
    const QString separator = matchWhole(R"([-+]?\d{1,3}([, _'])\d{3}(?:\1\d{3})*)", digits).captured(1);
    if (!separator.isEmpty())
        digits.remove(separator);
    bool ok = matchWhole(R"([-+]?\d+(e\+?\d+)?)", digits).hasMatch();
    const double value = ok ? digits.toDouble(&ok) : 0;
    if (!ok || value < static_cast<double>(least) || value > static_cast<double>(most))
        refuse(text, tr("a whole number from %1 to %2").arg(least).arg(most));
    return std::llround(value);
}

std::uint64_t Values::seed(const QString& text)
{
    bool ok = false;
    const std::uint64_t value = plainlyTyped(text).toULongLong(&ok);
    if (!ok)
        refuse(text, tr("a whole number from 0 to %1").arg(std::numeric_limits<quint64>::max()));
    return value;
}

Rate Values::rate(const QString& text, int least, int most)
{
    const QString unit = QStringLiteral("hz|fps|ups");
    std::int64_t numerator = 0;
    std::int64_t denominator = 0;
    const auto fraction = matchWhole(R"((\d{1,9})\s*/\s*(\d{1,9})\s*(?:)" + unit + ")?", text);
    if (fraction.hasMatch()) {
        numerator = fraction.captured(1).toLongLong();
        denominator = fraction.captured(2).toLongLong();
    } else if (const double hertz = plainDecimal(text, most, unit).toDouble(); hertz >= least && hertz <= most) {
        // As many decimal places as a Rate can hold.
        for (denominator = 1'000'000'000; hertz * static_cast<double>(denominator) > 1e9;)
            denominator /= 10;
        numerator = std::llround(hertz * static_cast<double>(denominator));
    }
    if (denominator == 0 || numerator < least * denominator || numerator > most * denominator)
        refuse(text, tr("a rate from %1 to %2, such as 60, 59.94 or 60000/1001").arg(least).arg(most));
    return Rate(numerator, denominator);
}

bool Values::toggle(const QString& text)
{
    if (isOneOf(text, {"on", "true", "yes", "1"}))
        return true;
    if (!isOneOf(text, {"off", "false", "no", "0"}))
        refuse(text, tr("on or off"));
    return false;
}

Cost Values::cost(const QString& text)
{
    const auto range = matchWhole(R"((.+?)\s*(?:\.\.|-|\x{2013})\s*(.+))", text);
    const auto bound = [&](int part) {
        return fromMs(number(range.hasMatch() ? range.captured(part) : text, 0, toMs(longestCost), "ms"));
    };
    const Cost cost{bound(1), bound(2)};
    if (cost.most < cost.least)
        refuse(text, tr("a range from low to high, such as 2..6, within 0 to %1").arg(toMs(longestCost)));
    return cost;
}

QSize Values::size(const QString& text)
{
    const auto match = matchWhole(R"((\d{1,5})\s*[x\x{d7}]\s*(\d{1,5}))", text);
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    if (std::min(size.width(), size.height()) < smallestView || std::max(size.width(), size.height()) > largestView)
        refuse(text, tr("a size such as 600x480, with sides from %1 to %2").arg(smallestView).arg(largestView));
    return size;
}

double Values::parameter(const QString& text, const Parameter& declared)
{
    if (declared.kind == Parameter::Kind::Toggle)
        return toggle(text) ? 1 : 0;
    if (declared.kind == Parameter::Kind::Integer)
        return static_cast<double>(integer(text, std::llround(declared.minimum), std::llround(declared.maximum)));
    return number(text, declared.minimum, declared.maximum);
}

QString Values::text(double number)
{
    return QString::number(number, 'f', QLocale::FloatingPointShortest);
}

QString Values::text(Rate rate)
{
    if (1'000'000'000 % rate.denominator() == 0)
        return text(rate.hertz());
    return QStringLiteral("%1/%2").arg(rate.numerator()).arg(rate.denominator());
}

QString Values::text(const Cost& cost)
{
    const QString least = text(toMs(cost.least));
    return cost.least == cost.most ? least : least + QStringLiteral("..") + text(toMs(cost.most));
}

} // namespace tickwork
