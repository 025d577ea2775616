#include "conditioncheck.h"

#include "nameindex.h"
#include "replaycursor.h"
#include "values.h"
#include "verification.h"

namespace tickwork {

ConditionCheck ConditionCheck::run(const std::shared_ptr<Recording>& recording,
                                   const std::vector<Condition>& conditions, SpanSink* sink)
{
    ConditionCheck result;
    std::vector<ValueCondition::Match> seen(conditions.size());
    NameIndex names(64);
    Scene scene;
    std::optional<ReplayCursor> cursor;
    try {
        ReplayCursor& replay = cursor.emplace(recording, sink);
        while (!replay.isAtEnd() && result.failures.size() < std::ssize(conditions)) {
            replay.step();
            replay.session().render(scene);
            for (std::size_t i = 0; i < conditions.size(); ++i) {
                const ValueCondition::Match match = conditions[i].test.match(scene.watched());
                if (!match.isWatched) {
                    for (const WatchedValue& other : scene.watched())
                        names.add(other.name);
                    continue;
                }
                if (seen[i].value)
                    continue;
                seen[i] = match;
                if (match.value) {
                    result.failures << tr("Failed %1: at tick %2 it is %3.")
                                           .arg(conditions[i].text.trimmed(), QString::number(replay.tick()),
                                                Values::text(*match.value));
                }
            }
        }
        replay.finish();
    } catch (const GameError& error) {
        result.error = describeFailure(error, cursor ? cursor->tick() : 0);
        return result;
    }
    QStringList others;
    for (const std::string& name : names.names())
        others << QString::fromStdString(name);
    for (std::size_t i = 0; i < conditions.size(); ++i) {
        if (!seen[i].isWatched && recording->safeLength() > 0)
            result.unwatched << conditions[i].neverWatched(others);
    }
    return result;
}

} // namespace tickwork
