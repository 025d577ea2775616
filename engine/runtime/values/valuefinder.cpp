#include "valuefinder.h"

namespace tickwork {

ValueFinder::ValueFinder(RunValues& values) : m_values(values)
{
    connect(&values, &RunValues::changed, this, &ValueFinder::goOn);
}

void ValueFinder::find(ValueCondition condition, std::int64_t after)
{
    const ValueSource& run = m_values.present();
    m_search = {std::move(condition), run.sharedLog(), {after, run.length()}, after == 0};
    goOn();
}

void ValueFinder::goOn()
{
    if (!m_search)
        return;
    Search& search = *m_search;
    ValueSource& run = m_values.present();
    if (search.log.lock() != run.sharedLog())
        return end({Result::Kind::CannotTell, std::max<std::int64_t>(search.ticks.first, 1)});
    search.ticks.last = std::min(search.ticks.last, run.length());

    const SearchStop stop = findInLog(run.log(), search.condition, search.wantsHolding, search.ticks);
    search.ticks.first = stop.tick;
    if (stop.reason == SearchStop::Reason::Found)
        return std::exchange(search.wantsHolding, true) ? end({Result::Kind::Found, stop.tick}) : goOn();
    if (stop.reason == SearchStop::Reason::End)
        return end({run.log().series(search.condition.name) ? Result::Kind::NotFound : Result::Kind::NeverWatched});
    if (run.progress())
        return;
    if (!run.canReach(stop.tick) || search.scannedFor == stop.tick)
        return end({Result::Kind::CannotTell, stop.tick});
    if (m_values.scan(run, {labelsFor(search.condition, run.log()), search.ticks}))
        search.scannedFor = stop.tick;
}

void ValueFinder::end(Result result)
{
    m_search.reset();
    Q_EMIT ended(result);
}

} // namespace tickwork
