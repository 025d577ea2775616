#include "capturelayout.h"

#include "cellnumber.h"
#include "csvsplitter.h"
#include "usererror.h"

#include <QRegularExpression>

namespace tickwork {

namespace {

QStringList cellsOf(QStringView line, char separator)
{
    struct {
        void cell(std::string_view text) { cells << QString::fromUtf8(text.data(), std::ssize(text)).trimmed(); }
        void endRow() {}
        QStringList cells;
    } row;
    CsvSplitter splitter(separator, row);
    splitter.feed(line.toUtf8().toStdString());
    splitter.finish();
    return row.cells;
}

/// Without case, spaces or underscores.
QStringList plainNames(QStringList names)
{
    static const QRegularExpression filler("[\\s_]");
    for (QString& name : names)
        name = name.toLower().remove(filler);
    return names;
}

std::optional<std::size_t> firstOf(const QStringList& names, std::initializer_list<const char*> wanted)
{
    for (const char* name : wanted) {
        if (const qsizetype index = names.indexOf(QLatin1String(name)); index >= 0)
            return static_cast<std::size_t>(index);
    }
    return std::nullopt;
}

QString sourceOf(const QStringList& names, QStringView above)
{
    if (names.contains("fromtick"))
        return "Tickwork";
    if (names.contains("fps") && names.contains("frametime"))
        return "MangoHud";
    if (above.contains(u"//gamename", Qt::CaseInsensitive) || above.contains(u"//processname", Qt::CaseInsensitive))
        return "CapFrameX";
    if (names.contains("motherboard"))
        return "OCAT";
    if (firstOf(names, {"resolution", "gpu0clk(mhz)", "gpu0util(%)"}))
        return "FrameView";
    return names.contains("application") ? "PresentMon" : "CSV";
}

std::optional<CaptureLayout> layoutOf(const QStringList& names)
{
    using Column = CaptureLayout::Column;
    CaptureLayout layout;
    auto& columns = layout.columns;
    columns[Column::FrameTime] =
        firstOf(names, {"msbetweenpresents", "frametime", "frametime(ms)", "msbetweenappstart"});
    if (!columns[Column::FrameTime]) {
        columns[Column::FrameWait] = firstOf(names, {"cpuwait", "mscpuwait"});
        columns[Column::FrameTime] = firstOf(names, {"cpubusy", "mscpubusy"});
        if (!columns[Column::FrameTime] || !columns[Column::FrameWait])
            return std::nullopt;
    }
    columns[Column::Application] = firstOf(names, {"application"});
    columns[Column::ProcessId] = firstOf(names, {"processid"});
    columns[Column::SwapChain] = firstOf(names, {"swapchainaddress"});
    columns[Column::Displayed] = firstOf(names, {"msbetweendisplaychange", "displayedtime"});
    columns[Column::SyncInterval] = firstOf(names, {"syncinterval"});
    if (names.contains("frametime") && !names.contains("msbetweenpresents")) {
        columns[Column::Fps] = firstOf(names, {"fps"});
        columns[Column::Elapsed] = firstOf(names, {"elapsed"});
    }
    layout.width = static_cast<std::size_t>(names.size());
    return layout;
}

struct SplitLine {
    QStringList cells;
    char separator = ',';

    qsizetype filled() const { return cells.size() - cells.count(QString()); }
};

/// By the separator that fills the most cells or, of those, makes the most.
SplitLine splitLine(QStringView line)
{
    SplitLine best{cellsOf(line, ',')};
    for (const char separator : {';', '\t', '|'}) {
        const SplitLine split{line.contains(QLatin1Char(separator)) ? cellsOf(line, separator) : QStringList(),
                              separator};
        if (std::pair(split.filled(), split.cells.size()) > std::pair(best.filled(), best.cells.size()))
            best = split;
    }
    return best;
}

[[noreturn]] void refuseColumns(QStringList names, bool hasMoreLines)
{
    names.removeAll(QString());
    if (names.isEmpty())
        throw UserError(CaptureLayout::tr("it is empty"));
    if (layoutOf(plainNames(splitLine(names.front()).cells)))
        throw UserError(
            CaptureLayout::tr("each of its rows is one quoted cell. In the spreadsheet, split the text into "
                              "columns before saving"));
    for (QString& name : names)
        name.truncate(40);
    throw UserError(CaptureLayout::tr("it has no frame-time column (MsBetweenPresents, FrameTime, or CPUBusy with "
                                      "CPUWait). Its columns are: %1")
                        .arg(names.mid(0, 120).join(", ")) +
                    (hasMoreLines ? CaptureLayout::tr(". A header below the limit of %1 lines is not looked for")
                                        .arg(CaptureLayout::mostLinesAboveHeader)
                                  : QString()));
}

} // namespace

CaptureLayout CaptureLayout::find(const QString& start)
{
    static const QRegularExpression linePattern("[^\r\n]+");
    static const QRegularExpression mayBeHeader("frame|between|busy", QRegularExpression::CaseInsensitiveOption);
    SplitLine widest;
    std::optional<CaptureLayout> header;
    qsizetype headerCells = 0;
    bool hasRows = false;
    auto lines = linePattern.globalMatch(start);
    for (int number = 0; lines.hasNext() && number <= mostLinesAboveHeader; ++number) {
        const QRegularExpressionMatch line = lines.next();
        if (hasRows && !line.captured().contains(mayBeHeader))
            continue;
        const SplitLine split = splitLine(line.capturedView());
        const QStringList names = plainNames(split.cells);
        // A title such as "Frame time, first run" looks like a header too, but is narrower or has no rows under it.
        if (std::optional<CaptureLayout> layout = layoutOf(names);
            layout && (!hasRows || split.filled() > headerCells)) {
            layout->separator = split.separator;
            layout->source = sourceOf(names, QStringView(start).first(line.capturedStart()));
            layout->rowsStart = line.capturedEnd();
            header = layout;
            headerCells = split.filled();
            hasRows = false;
        } else if (header && !hasRows) {
            const auto column = static_cast<qsizetype>(header->columns[FrameTime].value_or(0));
            hasRows =
                readCellNumber(cellsOf(line.capturedView(), header->separator).value(column).toStdString()).has_value();
        }
        if (split.filled() > widest.filled())
            widest = split;
    }
    if (header)
        return *header;
    if (start.contains(QChar(0)))
        throw UserError(tr("it is not a text file, or is UTF-16 with no byte-order mark"));
    refuseColumns(widest.cells, lines.hasNext());
}

} // namespace tickwork
