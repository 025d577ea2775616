// TableLayout::of: what columns mean, by their names.
#include "tablelayout.h"

namespace tickwork {

namespace {

using Role = TableLayout::Role;
using Names = std::initializer_list<const char*>;

const Names fpsNames{"fps", "framerate", "framespersecond", "avgfps", "averagefps", "fpsavg"};
const Names clockNames{"timestamp", "timestamps", "elapsed", "elapsedtime", "time", "t", "clock"};

class RoleFinder {
public:
    explicit RoleFinder(const QStringList& headings) : m_headings(headings), m_names(headings.begin(), headings.end())
    {
        m_layout.roles.resize(headings.size());
    }

    std::optional<TableLayout> layout(const QString& chosenColumn)
    {
        if (!(chosenColumn.isEmpty() ? findTime() : chooseTime(chosenColumn)))
            return std::nullopt;
        assign(Role::Application, {"application"});
        assign(Role::ProcessId, {"processid"});
        assign(Role::SwapChain, {"swapchainaddress"});
        assign(Role::SyncInterval, {"syncinterval"});
        assign(Role::FrameType, {"frametype"});
        findDisplay();
        findWork();
        if (m_raw.holds != RawLog::Holds::ToolsFrameTimes)
            assign(Role::Fps, fpsNames);
        m_raw.fpsColumn = m_headings.value(m_layout.indexOf(Role::Fps)).left(40);
        m_raw.fpsIsAverage = m_raw.fpsColumn.contains("av", Qt::CaseInsensitive);
        findClock();
        assign(Role::FrameNumber, {"frame", "frameno", "framenumber", "frameindex", "frameid", "framecount"});
        m_raw.columnWasChosen = !chosenColumn.isEmpty();
        for (qsizetype i = 0; i < m_headings.size(); ++i) {
            if (m_layout.roles[i] == Role::None && !m_headings[i].isEmpty())
                m_raw.unusedColumns << m_headings[i].left(200);
        }
        return m_layout;
    }

private:
    /// Gives the role to the first free column with one of these names, which may have a unit after it.
    bool assign(Role role, Names wanted)
    {
        for (const char* name : wanted) {
            for (qsizetype i = 0; i < m_names.size(); ++i) {
                if (m_layout.roles[i] == Role::None && (m_names[i].plain == name || m_names[i].stem == name)) {
                    m_layout.roles[i] = role;
                    return true;
                }
            }
        }
        return false;
    }

    bool has(const char* name) const
    {
        return std::any_of(m_names.begin(), m_names.end(), [&](const ColumnName& each) { return each.plain == name; });
    }

    bool takeTime(RawLog::Holds holds)
    {
        const qsizetype index = m_layout.indexOf(Role::Time);
        m_raw.column = m_headings[index];
        m_raw.holds = holds;
        m_raw.unit = holds == RawLog::Holds::ToolsFrameTimes ? inMilliseconds : m_names[index].unit;
        return true;
    }

    bool findTime()
    {
        // Android's framestats. Its FrameInterval is the display's period, and says nothing of the frames.
        if (has("intendedvsync") && assign(Role::Time, {"vsync"})) {
            takeTime(RawLog::Holds::Timestamps);
            m_raw.unit = inNanoseconds;
            return true;
        }
        if (assign(Role::Time, {"msbetweenpresents"}) ||
            (has("swapchainaddress") && assign(Role::Time, {"frametime"})) || assign(Role::Time, {"msbetweenappstart"}))
            return takeTime(RawLog::Holds::ToolsFrameTimes);
        if (assign(Role::Time, {"frametime", "frametimes", "framedelta", "frameduration", "frameinterval", "deltatime",
                                "dt", "delta", "framems", "frameus", "framens", "msperframe"}))
            return takeTime(RawLog::Holds::FrameTimes);
        if ((has("cpubusy") || has("mscpubusy")) && assign(Role::Wait, {"cpuwait", "mscpuwait"}))
            return assign(Role::Time, {"cpubusy", "mscpubusy"}) && takeTime(RawLog::Holds::ToolsFrameTimes);
        if (assign(Role::Time, {"ms"}))
            return takeTime(RawLog::Holds::FrameTimes);
        if (assign(Role::Time, clockNames))
            return takeTime(RawLog::Holds::Timestamps);
        m_raw.holds = RawLog::Holds::Nothing;
        return assign(Role::Fps, fpsNames);
    }

    bool chooseTime(const QString& heading)
    {
        const QByteArray plain = ColumnName(heading).plain.toUtf8();
        if (plain.isEmpty())
            return false;
        if (std::find(fpsNames.begin(), fpsNames.end(), plain) != fpsNames.end()) {
            m_raw.holds = RawLog::Holds::Nothing;
            return assign(Role::Fps, {plain.constData()});
        }
        if (!assign(Role::Time, {plain.constData()}))
            return false;
        const bool isPresentMons = plain.startsWith("msbetween") || (plain == "frametime" && has("swapchainaddress"));
        return takeTime(isPresentMons ? RawLog::Holds::ToolsFrameTimes : RawLog::Holds::Timestamps);
    }

    void findDisplay()
    {
        assign(Role::Displayed, {"msbetweendisplaychange", "displayedtime"});
        assign(Role::Dropped, {"dropped"});
        assign(Role::PresentMode, {"presentmode"});
        m_raw.latencyIsFromFrameStart =
            !assign(Role::UntilDisplayed, {"msuntildisplayed"}) && assign(Role::UntilDisplayed, {"displaylatency"});
        if (assign(Role::AnimationError, {"msanimationerror", "animationerror"}))
            assign(Role::GameTimeStep, {"msbetweensimulationstart"});
        const bool hasClicks = assign(Role::ClickLatency, {"msclicktophotonlatency", "clicktophotonlatency"});
        m_raw.inputIsUntilPresent =
            !assign(Role::InputLatency, {"msallinputtophotonlatency", "allinputtophotonlatency"}) && !hasClicks &&
            assign(Role::InputLatency, {"mssinceinput"});
    }

    void findWork()
    {
        // Unreal's.
        if (has("gamethreadtime") && assign(Role::Gpu, {"gputime"})) {
            assign(Role::Cpu, {"gamethreadtime"});
            assign(Role::Cpu, {"renderthreadtime"});
            return;
        }
        if (!assign(Role::Gpu, {"msgpubusy", "gpubusy", "msgpuactive", "gpuactive"}))
            m_raw.gpuIsTimeUntilDone =
                has("msinpresentapi") && assign(Role::Gpu, {"msuntilrendercomplete", "msrenderpresentlatency"});
        if ((m_layout.indexOf(Role::Gpu) >= 0 || m_raw.latencyIsFromFrameStart) &&
            !assign(Role::Cpu, {"mscpubusy", "cpubusy", "cpuactive"}) && m_layout.indexOf(Role::Wait) < 0)
            m_raw.cpuIsTimeInPresent = assign(Role::Cpu, {"msinpresentapi"});
    }

    void findClock()
    {
        m_raw.clockIsCounter = !assign(Role::Clock, clockNames) &&
                               !assign(Role::Clock, {"cpustarttime", "cpustartqpctime"}) &&
                               assign(Role::Clock, {"timeinqpc", "qpctime", "cpustartqpc"});
        if (const qsizetype index = m_layout.indexOf(Role::Clock); index >= 0) {
            m_raw.clockUnit = m_names[index].unit;
            m_raw.clockColumn = m_headings[index].left(40);
            // PresentMon has changed these between seconds and milliseconds, and never samples.
            m_raw.clockIsCounter = m_raw.clockIsCounter || m_names[index].plain.startsWith("cpustart");
        }
    }

    const QStringList& m_headings;
    QList<ColumnName> m_names;
    TableLayout m_layout;
    RawLog& m_raw = m_layout.raw;
};

} // namespace

std::optional<TableLayout> TableLayout::of(const QStringList& headings, const QString& chosenColumn)
{
    return RoleFinder(headings).layout(chosenColumn);
}

} // namespace tickwork
