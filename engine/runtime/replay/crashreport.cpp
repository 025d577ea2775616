#include "crashreport.h"

#include "crashsignals.h"

#include <QFileInfo>

#include <atomic>
#include <charconv>
#include <cstdlib>

namespace tickwork {

namespace {

/// All that a report needs, made ready beforehand: after a crash, the heap cannot be trusted.
struct ReadyReport {
    std::string program;
    std::shared_ptr<Recording> recording;
    std::vector<std::string> paths;
    std::string copy;
    std::string values;
    std::string startMarker;
    std::string inGame = CrashReport::tr("%1: The game crashed in %2 at tick %3.").toStdString();
    std::string outside = CrashReport::tr("%1: The program crashed outside the game, after tick %3.").toStdString();
    std::string inCopyCheck = CrashReport::tr("%1: That was in a check of the game's copy, which may forget a member, "
                                              "or point into the original.")
                                  .toStdString();
    std::string inCopy =
        CrashReport::tr("%1: That was a copy of the game, from a rewind or a prediction.").toStdString();
    std::string saved = CrashReport::tr("%1: The run is in %2").toStdString();
    std::string seekAdvice =
        CrashReport::tr("%1: To stop just before the crash, open it with --seek %3.").toStdString();
    std::string valuesAdvice =
        CrashReport::tr("%1: Its values were not written. To get them, run: %1 replay \"%2\" --values \"%4\"")
            .toStdString();
    std::string unsaved = CrashReport::tr("%1: The run could not be saved.").toStdString();
};

/// Whoever takes it out owns it.
std::atomic<ReadyReport*> readyReport = nullptr;
thread_local CrashReport::OtherRun::Kind otherRun = CrashReport::OtherRun::None;

void say(const ReadyReport& report, std::string_view text, std::string_view second, std::int64_t third)
{
    std::array<char, 24> digits{};
    std::to_chars(digits.data(), digits.data() + digits.size() - 1, third);
    const std::array<std::string_view, 4> parts{report.program, second, digits.data(), report.values};
    for (std::size_t mark = text.find('%'); mark != std::string_view::npos; mark = text.find('%')) {
        os::safely::write(os::safely::standardError, text.substr(0, mark));
        os::safely::write(os::safely::standardError,
                          parts[static_cast<std::size_t>(text[mark + 1] - '1') % parts.size()]);
        text.remove_prefix(mark + 2);
    }
    os::safely::write(os::safely::standardError, text);
    os::safely::write(os::safely::standardError, "\n");
}

void reportCrash()
{
    const ReadyReport* report = readyReport.exchange(nullptr);
    if (!report)
        return;
    const GameSession::Call call = GameSession::presentCall();
    if (call.name)
        say(*report, report->inGame, call.name, call.position.tick);
    if (otherRun == CrashReport::OtherRun::CopyCheck || call.isInCopy)
        say(*report, otherRun == CrashReport::OtherRun::CopyCheck ? report->inCopyCheck : report->inCopy, {}, 0);
    if (!report->recording && otherRun == CrashReport::OtherRun::CopyCheck)
        std::_Exit(1);
    if (!report->recording)
        return;
    const bool playsOtherRun = otherRun != CrashReport::OtherRun::None;
    const bool isToBlame = call.name && !playsOtherRun;
    if (isToBlame && !call.position.isCleanup && !report->startMarker.empty() &&
        static_cast<double>(call.position.tick) <= report->recording->start().rate.hertz())
        os::safely::openToWrite(report->startMarker.c_str());

    const std::optional<Recording::Remains> remains = report->recording->seize();
    if (!call.name && remains)
        say(*report, report->outside, {}, remains->to);
    const std::optional<GamePosition> crash = isToBlame ? call.position : remains ? remains->crash : std::nullopt;
    const auto saveTo = [&](const std::string& path) {
        const int file = remains && !path.empty() ? os::safely::openToWrite(path.c_str()) : -1;
        const auto write = [file](std::string_view bytes) { return os::safely::write(file, bytes); };
        if (file < 0 || !os::safely::copy(remains->bytes.file, remains->bytes.inFile, file) ||
            !write(remains->bytes.inMemory))
            return false;
        bool isWritten = true;
        ReplayFormat::writeCrashEnding(remains->from, remains->to, remains->entries, {crash || !call.name, crash},
                                       [&](std::string_view bytes) { isWritten = isWritten && write(bytes); });
        return isWritten && os::safely::finish(file);
    };
    saveTo(report->copy);
    const auto path = std::find_if(report->paths.begin(), report->paths.end(), saveTo);
    if (path == report->paths.end() || !remains)
        return say(*report, report->unsaved, {}, 0);
    say(*report, report->saved, *path, 0);
    const GamePosition fatal = crash.value_or(GamePosition{remains->to});
    // Nothing comes before a crash at the start.
    if (fatal == GamePosition{})
        return;
    if (!playsOtherRun)
        say(*report, report->seekAdvice, {}, std::min(fatal.lastWholeTick(), remains->to));
    if (!report->values.empty())
        say(*report, report->valuesAdvice, *path, 0);
}

std::string nativeName(const QString& path)
{
    return path.isEmpty() ? std::string() : QFileInfo(path).absoluteFilePath().toStdString();
}

} // namespace

CrashReport::OtherRun::OtherRun(Kind kind) : m_outer(std::exchange(otherRun, kind)) {}

CrashReport::OtherRun::~OtherRun()
{
    otherRun = m_outer;
}

void CrashReport::install(const QString& program)
{
    delete readyReport.exchange(new ReadyReport{program.toStdString(), nullptr, {}, {}, {}, {}});
    os::onCrash(reportCrash);
}

void CrashReport::prepare(const Plan& plan)
{
    const std::unique_ptr<ReadyReport> old(readyReport.exchange(nullptr));
    if (!old)
        return;
    auto* report = new ReadyReport{old->program,
                                   plan.recording,
                                   {},
                                   nativeName(plan.extras.copy),
                                   nativeName(plan.extras.values),
                                   nativeName(plan.extras.startMarker)};
    for (const QString& path : plan.paths)
        report->paths.push_back(nativeName(path));
    readyReport = report;
}

} // namespace tickwork
