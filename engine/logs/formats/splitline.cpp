#include "splitline.h"

#include "csvsplitter.h"

namespace tickwork {

SplitLine::SplitLine(QStringView line, char givenSeparator) : separator(givenSeparator)
{
    struct {
        void cell(std::string_view text) { cells << QString::fromUtf8(text.data(), std::ssize(text)).trimmed(); }
        void endRow() {}
        QStringList& cells;
    } row{cells};
    CsvSplitter splitter(separator, row);
    splitter.feed(line.toUtf8());
    splitter.finish();
}

SplitLine SplitLine::guess(QStringView line)
{
    SplitLine best(line, ',');
    for (const char other : {';', '\t', '|'}) {
        const SplitLine split = line.contains(QLatin1Char(other)) ? SplitLine(line, other) : SplitLine();
        if (std::pair(split.filled(), split.cells.size()) > std::pair(best.filled(), best.cells.size()))
            best = split;
    }
    return best;
}

} // namespace tickwork
