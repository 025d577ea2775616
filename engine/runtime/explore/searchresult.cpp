#include "searchresult.h"

namespace tickwork {

QStringList SearchResult::inWords() const
{
    constexpr int mostLines = 30;
    QStringList lines;
    if (failure) {
        const QStringList inputs = script.inWords();
        lines << failure->text() << (inputs.isEmpty() ? tr("That needs no input.") : tr("To get there:"));
        for (const QString& input : inputs.mid(0, mostLines))
            lines << "  " + input;
        if (inputs.size() > mostLines)
            lines << "  " + tr("and %1 more").arg(inputs.size() - mostLines);
    } else {
        lines << tr("No failure was found in %1 ticks.").arg(ticksTried);
    }
    if (hasHiddenState)
        lines << tr(
            "The game is not deterministic: the same input gave two different runs, so a failure may not happen "
            "again. Look for a static, rand(), a clock, or something that its copies share.");
    return lines;
}

} // namespace tickwork
