#include "timeunit.h"

#include <QRegularExpression>

namespace tickwork {

namespace {

QString lettersAndDigits(const QString& text)
{
    static const QRegularExpression others(R"([^\p{L}\p{N}])");
    return text.toLower().remove(others);
}

} // namespace

std::optional<TimeUnit> TimeUnit::named(const QString& word)
{
    if (word.trimmed().compare("100ns", Qt::CaseInsensitive) == 0)
        return TimeUnit{"100ns", 1e-4};
    // One group for each of timeUnits.
    static const QRegularExpression spellings(
        "^(?:(ns(?:ecs?)?|nanos(?:ec(?:ond)?s?)?)|([uµμ]s(?:ecs?)?|micros(?:ec(?:ond)?s?)?)|"
        "(ms(?:ecs?)?|millis(?:ec(?:ond)?s?)?)|(s(?:ec(?:ond)?s?)?))$");
    const int group = spellings.match(word.trimmed().toLower()).lastCapturedIndex();
    return group > 0 ? std::optional(timeUnits.at(static_cast<std::size_t>(group - 1))) : std::nullopt;
}

ColumnName::ColumnName(const QString& heading) : plain(lettersAndDigits(heading)), stem(plain)
{
    // The unit is the last word. A word ends at a sign, before a capital, or after one of the usual stems; but the s of
    // "frametimes" is only a plural.
    static const QRegularExpression lastWord(R"((?:^|[^\p{L}])(\p{L}+)[^\p{L}\p{N}]*$)");
    static const QRegularExpression afterCapital(R"(\p{Ll}(\p{Lu}\p{Ll}+)$)");
    static const QRegularExpression afterStem(
        R"((?i)^.*(?:time|stamp|delta|dt|duration|interval|elapsed|frame)(?:in)?(\p{L}{2,})$)");
    for (const QRegularExpression* pattern : {&lastWord, &afterCapital, &afterStem}) {
        const QString word = pattern->match(heading.trimmed()).captured(1);
        unit = TimeUnit::named(word);
        if (unit) {
            stem.chop(word.size());
            stem.chop(stem.endsWith("in") ? 2 : 0);
            return;
        }
    }
    static const QRegularExpression startsWithMs("(?i)^ms(between|in|until|cpu|gpu|per|[^a-z])");
    if (heading.trimmed().contains(startsWithMs))
        unit = inMilliseconds;
}

} // namespace tickwork
