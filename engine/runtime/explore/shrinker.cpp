#include "shrinker.h"

namespace tickwork {

InputScript Shrinker::shrink(InputScript script, Trial trial, std::function<bool()> goOn)
{
    Shrinker shrinker(std::move(script), std::move(trial), std::move(goOn));
    shrinker.dropSteps();
    while (shrinker.dropIdleTicks() && shrinker.dropSteps()) {
    }
    return shrinker.m_best;
}

bool Shrinker::tryWithout(std::size_t first, std::size_t last, std::int64_t ticks)
{
    if (!m_goOn())
        return false;
    InputScript script = m_best;
    const auto at = [&](std::size_t index) { return script.steps.begin() + static_cast<std::ptrdiff_t>(index); };
    std::for_each(at(last), script.steps.end(), [ticks](InputScript::Step& step) { step.tick -= ticks; });
    script.steps.erase(at(first), at(last));
    // Fewer inputs are worth a longer wait: one key that is held may do slowly what ten did quickly.
    script.length += last > first                  ? std::clamp<std::int64_t>(script.length, 100, 2000)
                     : first < m_best.steps.size() ? -1
                                                   : -ticks;
    const std::optional<std::int64_t> failedAt = m_trial(script);
    if (!failedAt)
        return false;
    script.endAt(*failedAt);
    m_best = std::move(script);
    return true;
}

bool Shrinker::dropSteps()
{
    const std::vector<InputScript::Step>& steps = m_best.steps;
    const std::size_t before = steps.size();
    for (std::size_t size = before; size > 0 && m_goOn(); size = size <= 4 ? size - 1 : (size + 1) / 2) {
        // A press and its release, or a step aside and back, must go together wherever they lie.
        for (std::size_t first = 0; first < steps.size();) {
            const std::size_t last = std::min(first + size, steps.size());
            const std::int64_t ticks = last < steps.size() ? steps[last].tick - steps[first].tick : 0;
            if (!(ticks > 0 && tryWithout(first, last, ticks)) && !tryWithout(first, last, 0))
                first += size <= 4 ? 1 : size;
        }
    }
    return steps.size() < before;
}

bool Shrinker::dropIdleTicks()
{
    const std::vector<InputScript::Step>& steps = m_best.steps;
    const std::int64_t before = m_best.length;
    // The ticks after the last input count too, since a leak, or a failure in `cleanup`, comes wherever the script
    // ends.
    for (std::size_t i = 0; i <= steps.size() && m_goOn(); ++i) {
        const auto tickOf = [&](std::size_t index) { return index < steps.size() ? steps[index].tick : m_best.length; };
        const auto gap = [&] { return i <= steps.size() ? tickOf(i) - (i > 0 ? tickOf(i - 1) : 1) : 0; };
        for (std::int64_t ticks = gap(); ticks > 0; ticks = std::min(ticks, gap())) {
            if (!tryWithout(i, i, ticks))
                ticks /= 2;
        }
    }
    return m_best.length < before;
}

} // namespace tickwork
