#include "tablelayout.h"

#include "cellnumber.h"
#include "splitline.h"

#include <QRegularExpression>

namespace tickwork {

namespace {

using Lines = QList<QRegularExpressionMatch>;

bool isNumber(const QString& cell)
{
    const std::string text = cell.toStdString();
    return !std::isnan(readTimeOfDay(text)) || !std::isnan(readDurationMs(text)) || !std::isnan(readRate(text));
}

FormatTraits formatOf(const QStringList& headings, QStringView above)
{
    QStringList names;
    for (const QString& heading : headings)
        names << ColumnName(heading).plain;
    names.removeAll(QString());
    if (names.contains("intendedvsync"))
        return {.tool = "Android", .logsTimestamps = true};
    if (names.contains("fromtick"))
        return {.tool = "Tickwork", .mayLackScreenTimes = true, .knowsGameTimes = true};
    if (names.value(0) == "events" && names.contains("frametime") && names.contains("gamethreadtime"))
        return {.tool = "Unreal", .rowsGrow = true};
    if (names.contains("frametime") && names.contains("fps") &&
        ((names.contains("cpuload") && names.contains("elapsed")) ||
         above.contains(u"cpuscheduler", Qt::CaseInsensitive)))
        return {.tool = "MangoHud", .maySampleAtAnyRate = true, .clockUnit = inNanoseconds};
    // FRAPS' own heading is "Frame, Time (ms)".
    if (names == QStringList{"frame", "timems"} && headings.join(' ').contains("time (ms)", Qt::CaseInsensitive))
        return {.tool = "FRAPS", .logsTimestamps = true};
    if (!names.contains("application") || !(names.contains("msbetweenpresents") || names.contains("swapchainaddress")))
        return {};
    if (above.contains(u"//gamename", Qt::CaseInsensitive) || above.contains(u"//processname", Qt::CaseInsensitive))
        return {.tool = "CapFrameX"};
    if (names.contains("motherboard"))
        return {.tool = "OCAT", .hasHardwareColumns = true};
    if (names.contains("resolution") || names.contains("gpu0clkmhz") || names.contains("gpu0util"))
        return {.tool = "FrameView", .hasHardwareColumns = true};
    return {.tool = "PresentMon"};
}

/// CapFrameX writes "//name=value" lines above the header, and MangoHud a line of names over one of values. OCAT and
/// FrameView have columns, which the first row fills.
void noteHardware(TableLayout& layout, const Lines& lines, qsizetype header)
{
    const auto cellsAt = [&](qsizetype line) {
        return SplitLine(lines.value(line).capturedView(), layout.separator).cells;
    };
    const auto noteColumns = [&](qsizetype line, qsizetype valuesLine) {
        const QStringList names = cellsAt(line);
        const QStringList values = cellsAt(valuesLine);
        for (qsizetype i = 0; i < names.size(); ++i) {
            const bool isKilobytes = names[i].compare("ram", Qt::CaseInsensitive) == 0 && isNumber(values.value(i));
            layout.raw.hardware.note(names[i], isKilobytes ? values[i] + " kB" : values.value(i));
        }
    };
    for (qsizetype line = 0; line < header; ++line) {
        QStringList cells = cellsAt(line);
        cells.removeAll(QString());
        if (const QString text = cells.join(", "); text.startsWith("//"))
            layout.raw.hardware.note(text.section('=', 0, 0), text.section('=', 1));
        else if (line + 1 < header && cells.contains("kernel", Qt::CaseInsensitive))
            noteColumns(line, line + 1);
    }
    if (layout.raw.format.hasHardwareColumns)
        noteColumns(header, header + 1);
}

double framesPerRow(const TableLayout& layout, const Lines& rows)
{
    const qsizetype column = layout.indexOf(TableLayout::Role::FrameNumber);
    if (column < 0)
        return 0;
    std::map<double, qsizetype> steps;
    double last = NAN;
    for (const QRegularExpressionMatch& row : rows) {
        const double number =
            readCellNumber(SplitLine(row.capturedView(), layout.separator).cells.value(column).toStdString());
        if (const double step = number - std::exchange(last, number);
            step >= 1 && ++steps[step] * 2 > std::max<qsizetype>(rows.size(), 8))
            return step;
    }
    return 0;
}

/// Of two headers that both have rows under them, the one that ranks higher is taken.
std::pair<int, qsizetype> rankOf(const TableLayout& layout, const SplitLine& line)
{
    return {layout.raw.holds < RawLog::Holds::Timestamps ? 1 : 0, line.filled()};
}

std::optional<TableLayout> findHeader(const QString& start, const Lines& lines, const QString& chosenColumn)
{
    static const QRegularExpression mayBeHeader("frame|between|busy|time|delta|dt",
                                                QRegularExpression::CaseInsensitiveOption);
    std::optional<TableLayout> header;
    qsizetype headerLine = 0;
    SplitLine headings;
    bool hasRows = false;
    for (qsizetype line = 0; line < lines.size(); ++line) {
        if (hasRows && !lines[line].captured().contains(mayBeHeader))
            continue;
        const SplitLine split = SplitLine::guess(lines[line].capturedView());
        const std::optional<TableLayout> layout = TableLayout::of(split.cells, chosenColumn);
        // A title such as "Frame time, first run" looks like a header too, but is narrower or has no rows under it. A
        // line such as "Time, 12:00:00" is a name and its value.
        const bool isNameAndValue =
            layout && split.filled() == 2 && std::any_of(split.cells.begin(), split.cells.end(), isNumber);
        if (layout && !isNameAndValue && (!header || !hasRows || rankOf(*layout, split) > rankOf(*header, headings))) {
            header = layout;
            // Under a single heading, a comma can only be part of a number.
            header->separator = split.cells.size() == 1 ? '\t' : split.separator;
            headerLine = line;
            headings = split;
            hasRows = false;
        } else if (header && !hasRows) {
            const bool hasTime = header->raw.holds != RawLog::Holds::Nothing;
            const qsizetype column = header->indexOf(hasTime ? TableLayout::Role::Time : TableLayout::Role::Fps);
            hasRows = isNumber(SplitLine(lines[line].capturedView(), header->separator).cells.value(column));
            // Its wider header at the end is not another table's.
            if (hasRows && formatOf(headings.cells, {}).rowsGrow)
                break;
        }
    }
    if (header) {
        header->rowsStart = lines[headerLine].capturedEnd();
        header->raw.format = formatOf(headings.cells, QStringView(start).first(lines[headerLine].capturedStart()));
        if (header->raw.format.rowsGrow && !header->raw.unit)
            header->raw.unit = inMilliseconds;
        if (header->raw.format.clockUnit)
            header->raw.clockUnit = header->raw.format.clockUnit;
        noteHardware(*header, lines, headerLine);
        header->raw.framesPerRow = framesPerRow(*header, lines.mid(headerLine + 1));
    }
    return header;
}

/// One number a line, perhaps under some text, of which the last line is taken as their heading.
std::optional<TableLayout> findBareColumn(const Lines& lines)
{
    static const QRegularExpression padding(R"(^[\s,;"]+|[\s,;"]+$)");
    static const QRegularExpression twoWholeNumbers(R"(^(\d+),\d+$)");
    TableLayout layout;
    QString heading;
    qsizetype numbers = 0;
    qsizetype others = 0;
    qsizetype countingUp = 0;
    for (qlonglong lastFirst = -2; const QRegularExpressionMatch& line : lines) {
        const QString cell = line.captured().remove(padding);
        if (cell.isEmpty())
            continue;
        const bool isOne = isNumber(cell) && !cell.contains(';') && !(cell.contains(',') && cell.contains('.'));
        if (isOne && numbers++ == 0) {
            layout.rowsStart = line.capturedStart();
            // A comma is a separator only where it stands beside an empty cell.
            const bool hasEmptyCell = line.captured().trimmed().endsWith(',') || line.captured().startsWith(',');
            layout.separator = line.captured().contains(';') ? ';' : hasEmptyCell ? ',' : '\t';
            layout.roles.resize(
                SplitLine(line.capturedView(), layout.separator).cells.indexOf(QRegularExpression(".+")) + 1);
        }
        heading = numbers == 0 ? cell : heading;
        others += numbers > 0 && !isOne ? 1 : 0;
        // "7,16448" could be one number with a decimal comma, unless the 7 turns out to count the rows.
        const qlonglong first = twoWholeNumbers.match(cell).captured(1).toLongLong();
        countingUp += first == std::exchange(lastFirst, first) + 1 ? 1 : 0;
    }
    const bool isMostlyNumbers = numbers > 0 && others * 4 <= numbers && !layout.roles.isEmpty();
    const bool countsFrames = ColumnName(heading).plain == "frame" || countingUp * 4 > numbers * 3;
    const bool hasTwoColumns = isMostlyNumbers && layout.separator == '\t' && SplitLine::guess(heading).filled() > 1 &&
                               lines.back().captured().contains(',');
    if (!isMostlyNumbers || countsFrames || hasTwoColumns)
        return std::nullopt;
    layout.roles.back() = TableLayout::Role::Time;
    layout.raw.column = heading.left(40);
    layout.raw.holds = RawLog::Holds::Timestamps;
    layout.raw.unit = ColumnName(heading).unit;
    return layout;
}

} // namespace

void TableLayout::refuseColumns(QStringList headings, const QString& chosenColumn, const QString& hint)
{
    headings.removeAll(QString());
    if (headings.isEmpty())
        throw UserError(tr("it is empty"));
    if (headings.size() == 1 && of(SplitLine::guess(headings.front()).cells, chosenColumn))
        throw UserError(
            tr("each of its rows is one quoted cell. In the spreadsheet, split the text into columns before saving"));
    if (std::all_of(headings.begin(), headings.end(), isNumber))
        throw UserError(
            tr("its columns have no names. Add a first line that names them, such as \"frame,frame_time_ms\""));
    headings = headings.mid(0, 120);
    QStringList shortened = headings;
    for (QString& heading : shortened)
        heading.truncate(40);
    const QString cause = chosenColumn.isEmpty()
                              ? tr("no column has a usual name for frame times or timestamps; choose one with --column")
                              : tr("it has no column \"%1\"").arg(chosenColumn);
    throw UnclearLog(tr("%1. Its columns are: %2").arg(cause, shortened.join(", ")) + hint, UnclearLog::Asks::Column,
                     headings);
}

TableLayout TableLayout::find(const QString& start, const QString& chosenColumn)
{
    static const QRegularExpression linePattern("[^\r\n]+");
    Lines lines;
    auto matches = linePattern.globalMatch(start);
    while (matches.hasNext() && lines.size() <= mostLinesAboveHeader)
        lines << matches.next();

    std::optional<TableLayout> layout = findHeader(start, lines, chosenColumn);
    if (!layout && chosenColumn.isEmpty())
        layout = findBareColumn(lines);
    if (layout)
        return *layout;
    if (start.contains(QChar(0)))
        throw UserError(tr("it is not a text file, or is UTF-16 with no byte-order mark"));

    SplitLine widest;
    for (const QRegularExpressionMatch& line : lines) {
        // A decimal comma must not make a row look wider than its header.
        const SplitLine split = SplitLine::guess(line.capturedView());
        const bool isRowOfWidest =
            widest.filled() > 1 && SplitLine(line.capturedView(), widest.separator).filled() == widest.filled();
        if (split.filled() > widest.filled() && !isRowOfWidest)
            widest = split;
    }
    QString hint;
    if (widest.filled() == 1 && widest.cells.join(QString()).contains(' '))
        hint = tr(". Columns must be separated by commas, semicolons, tabs or bars, not by spaces");
    if (matches.hasNext() && !lines.back().captured().contains(QRegularExpression("[0-9]")))
        hint = tr(". A header below the limit of %1 lines is not looked for").arg(mostLinesAboveHeader);
    refuseColumns(widest.cells, chosenColumn, hint);
}

} // namespace tickwork
