#include "capturelayout.h"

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

} // namespace

CaptureLayout CaptureLayout::find(const QString& start)
{
    static const QRegularExpression linePattern("[^\r\n]+");
    QStringList widest;
    std::optional<CaptureLayout> alone;
    auto lines = linePattern.globalMatch(start);
    for (int number = 0; lines.hasNext() && number <= mostLinesAboveHeader; ++number) {
        const QRegularExpressionMatch line = lines.next();
        for (const char separator : {';', '\t', ',', '|'}) {
            QStringList cells = cellsOf(line.capturedView(), separator);
            const QStringList names = plainNames(cells);
            cells.removeAll(QString());
            if (std::optional<CaptureLayout> layout = layoutOf(names)) {
                layout->separator = separator;
                layout->source = sourceOf(names, QStringView(start).first(line.capturedStart()));
                layout->rowsStart = line.capturedEnd();
                if (cells.size() > 1)
                    return *layout;
                // "Frame time" alone on a line may be a title, so it counts only if no wider header follows.
                if (!alone)
                    alone = layout;
            }
            if (cells.size() > widest.size())
                widest = cells;
        }
    }
    if (alone)
        return *alone;
    if (widest.isEmpty())
        throw UserError(tr("it is empty"));
    for (QString& name : widest)
        name.truncate(40);
    throw UserError(
        tr("it has no frame-time column (MsBetweenPresents, FrameTime, or CPUBusy with CPUWait). Its columns are: %1")
            .arg(widest.mid(0, 120).join(", ")));
}

} // namespace tickwork
