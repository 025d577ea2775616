// CaptureLayout::of: what columns mean, by their names.
#include "capturelayout.h"

namespace tickwork {

namespace {

using Role = CaptureLayout::Role;
using Names = std::initializer_list<const char*>;

const Names fpsNames{"fps", "framerate", "framespersecond", "avgfps", "averagefps", "fpsavg"};
const Names clockNames{"timestamp", "timestamps", "elapsed", "elapsedtime", "time", "t", "clock"};

class Columns {
public:
    explicit Columns(const QStringList& headings) : m_headings(headings), m_names(headings.begin(), headings.end())
    {
        m_layout.roles.resize(headings.size());
    }

    std::optional<CaptureLayout> layout(const QString& chosenColumn)
    {
        if (!(chosenColumn.isEmpty() ? findTime() : chooseTime(chosenColumn)))
            return std::nullopt;
        assign(Role::Application, {"application"});
        assign(Role::ProcessId, {"processid"});
        assign(Role::SwapChain, {"swapchainaddress"});
        assign(Role::SyncInterval, {"syncinterval"});
        assign(Role::FrameType, {"frametype"});
        assign(Role::Displayed, {"msbetweendisplaychange", "displayedtime"});
        if (!assign(Role::Dropped, {"dropped"}))
            assign(Role::UntilDisplayed, {"msuntildisplayed", "displaylatency"});
        if (assign(Role::Gpu, {"msgpubusy", "gpubusy", "msgpuactive", "gpuactive"}) &&
            !assign(Role::Cpu, {"mscpubusy", "cpubusy", "cpuactive"}) && m_layout.indexOf(Role::Wait) < 0)
            m_log.cpuIsTimeInPresent = assign(Role::Cpu, {"msinpresentapi"});
        if (m_log.holds != Log::Holds::ToolsFrameTimes)
            assign(Role::Fps, fpsNames);
        findClock();
        m_log.columnWasChosen = !chosenColumn.isEmpty();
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

    bool takeTime(Log::Holds holds)
    {
        const qsizetype index = m_layout.indexOf(Role::Time);
        m_log.column = m_headings[index];
        m_log.holds = holds;
        m_log.unit = holds == Log::Holds::ToolsFrameTimes ? inMilliseconds : m_names[index].unit;
        return true;
    }

    bool findTime()
    {
        if (assign(Role::Time, {"msbetweenpresents"}) ||
            (has("swapchainaddress") && assign(Role::Time, {"frametime"})) || assign(Role::Time, {"msbetweenappstart"}))
            return takeTime(Log::Holds::ToolsFrameTimes);
        if (assign(Role::Time, {"frametime", "frametimes", "framedelta", "frameduration", "frameinterval", "deltatime",
                                "dt", "delta", "framems", "frameus", "framens", "msperframe"}))
            return takeTime(Log::Holds::FrameTimes);
        if ((has("cpubusy") || has("mscpubusy")) && assign(Role::Wait, {"cpuwait", "mscpuwait"}))
            return assign(Role::Time, {"cpubusy", "mscpubusy"}) && takeTime(Log::Holds::ToolsFrameTimes);
        if (assign(Role::Time, {"ms"}))
            return takeTime(Log::Holds::FrameTimes);
        if (assign(Role::Time, clockNames))
            return takeTime(Log::Holds::Timestamps);
        m_log.holds = Log::Holds::Nothing;
        return assign(Role::Fps, fpsNames);
    }

    bool chooseTime(const QString& heading)
    {
        const QByteArray plain = ColumnName(heading).plain.toUtf8();
        if (plain.isEmpty())
            return false;
        if (std::find(fpsNames.begin(), fpsNames.end(), plain) != fpsNames.end()) {
            m_log.holds = Log::Holds::Nothing;
            return assign(Role::Fps, {plain.constData()});
        }
        if (!assign(Role::Time, {plain.constData()}))
            return false;
        const bool isPresentMons = plain.startsWith("msbetween") || (plain == "frametime" && has("swapchainaddress"));
        return takeTime(isPresentMons ? Log::Holds::ToolsFrameTimes : Log::Holds::Timestamps);
    }

    void findClock()
    {
        m_log.clockIsCounter = !assign(Role::Clock, clockNames) &&
                               !assign(Role::Clock, {"cpustarttime", "cpustartqpctime"}) &&
                               assign(Role::Clock, {"timeinqpc", "qpctime", "cpustartqpc"});
        if (const qsizetype index = m_layout.indexOf(Role::Clock); index >= 0) {
            m_log.clockUnit = m_names[index].unit;
            m_log.clockColumn = m_headings[index].left(40);
            // PresentMon has changed these between seconds and milliseconds, and never samples.
            m_log.clockIsCounter = m_log.clockIsCounter || m_names[index].plain.startsWith("cpustart");
        }
    }

    const QStringList& m_headings;
    QList<ColumnName> m_names;
    CaptureLayout m_layout;
    Log& m_log = m_layout.log;
};

} // namespace

std::optional<CaptureLayout> CaptureLayout::of(const QStringList& headings, const QString& chosenColumn)
{
    return Columns(headings).layout(chosenColumn);
}

} // namespace tickwork
