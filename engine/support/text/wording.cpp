#include "wording.h"

#include <QTextBoundaryFinder>

namespace tickwork {

QString Wording::number(double value)
{
    const double size = std::abs(value);
    return QString::number(value, 'f', size >= 999.95 ? 0 : size >= 9.995 ? 1 : 2);
}

QString Wording::rates(double ups, double fps)
{
    return tr("%1 UPS, %2 FPS").arg(number(ups), number(fps));
}

QString Wording::reading(double value, double spread)
{
    const double size = std::abs(value);
    const double whole = size >= 1 && size < 1e15 ? std::floor(std::log10(size)) + 1 : 0;
    const double moving = spread > 0 && size > spread ? std::ceil(std::log10(size / spread)) + 3 : 0;
    return QString::number(value, 'g', static_cast<int>(std::clamp(std::max(whole, moving), 6.0, 15.0)));
}

QString Wording::ms(std::optional<Nanos> time)
{
    return time ? tr("%1 ms").arg(number(toMs(*time))) : notAvailable();
}

QString Wording::seconds(Nanos time)
{
    return tr("%1 s").arg(toSeconds(time), 0, 'f', 3);
}

QString Wording::percent(double share)
{
    return tr("%1%").arg(share * 100, 0, 'f', 0);
}

int Wording::columns(const QString& text)
{
    const auto wide = std::count_if(text.begin(), text.end(), [](QChar each) { return each.unicode() >= 0x3000; });
    return static_cast<int>(text.size() + wide);
}

QString Wording::padding(const QString& text, int width)
{
    return QString(std::max(width - columns(text), 0), ' ');
}

QStringList Wording::wrapped(const QString& text, int width)
{
    QStringList lines;
    for (const QString& paragraph : text.split('\n')) {
        lines << QString();
        QTextBoundaryFinder breaks(QTextBoundaryFinder::Line, paragraph);
        for (qsizetype start = 0, end = 0; (end = breaks.toNextBoundary()) > 0; start = end) {
            const QString word = paragraph.mid(start, end - start);
            if (!lines.back().isEmpty() && columns(lines.back() + word.trimmed()) > width) {
                lines.back().chop(lines.back().endsWith(' ') ? 1 : 0);
                lines << QString();
            }
            lines.back() += word;
        }
    }
    return lines;
}

QString Wording::printable(const QString& text)
{
    QString result;
    for (const QChar character : text) {
        if (character.category() == QChar::Other_Control)
            result += QStringLiteral("\\x%1").arg(uint{character.unicode()}, 2, 16, QLatin1Char('0'));
        else
            result += character;
    }
    return result;
}

} // namespace tickwork
