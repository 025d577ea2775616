#include "childreader.h"

#include "backgroundjob.h"
#include "language.h"
#include "subprocess.h"
#include "system.h"

#include <tickwork/model.h>

#include <QDeadlineTimer>

#include <atomic>
#include <cstdio>

namespace tickwork {

namespace {

std::atomic<bool> usesChild = false;

/// While Assimp parses, the child may use this much, and more for each byte of the files that it has opened. Only real
/// models need more afterwards, for their textures and copies of meshes.
constexpr std::uint64_t leastMemory = std::uint64_t{1} << 30;
constexpr std::uint64_t memoryPerByte = 100;
constexpr std::uint64_t mostMemory = std::uint64_t{8} << 30;
constexpr std::chrono::seconds leastCpuTime = 10s;
constexpr std::chrono::seconds longestTime = 300s;

/// Takes a result through `pipe`, which sends it in the child and receives it in the parent. Both are the same program,
/// so values go as they lie in memory.
template <typename Pipe>
void transfer(Pipe& pipe, std::string& error, ModelData& model)
{
    const auto value = [&](auto& plain) { pipe.bytes(std::as_writable_bytes(std::span(&plain, 1))); };
    const auto length = [&](auto& container) {
        std::size_t size = container.size();
        value(size);
        if (size > mostMemory / sizeof(container[0]))
            throw std::length_error("the reader's answer is damaged");
        container.resize(size);
    };
    const auto array = [&](auto& container) {
        length(container);
        pipe.bytes(std::as_writable_bytes(std::span(container)));
    };
    array(error);
    value(model.lowest);
    value(model.highest);
    length(model.warnings);
    std::for_each(model.warnings.begin(), model.warnings.end(), array);
    length(model.pictures);
    for (ModelData::Picture& picture : model.pictures) {
        value(picture.size);
        value(picture.sampling);
        array(picture.rgba);
    }
    length(model.parts);
    for (ModelData::Part& part : model.parts) {
        value(part.look);
        array(part.vertices);
        array(part.indices);
    }
}

struct Sender {
    static void bytes(std::span<const std::byte> data)
    {
        if (!data.empty())
            std::fwrite(data.data(), 1, data.size(), stdout);
    }
};

struct Receiver {
    void bytes(std::span<std::byte> data)
    {
        const auto check = [this] {
            if (RunningJob::isCancelled())
                ModelData::refuse(ChildReader::tr("reading was cancelled"));
            if (deadline.hasExpired())
                ModelData::refuse(
                    ChildReader::tr("it is past the limit of %1 seconds for reading a model").arg(longestTime.count()));
        };
        if (!child.receive(data, check))
            ModelData::refuse(ChildReader::tr("it is damaged or cut short: the model reader crashed on it, or "
                                              "passed its limit of time or memory"));
    }

    Subprocess& child;
    QDeadlineTimer deadline{longestTime};
};

[[noreturn]] void serveParent(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    Language::install(argv[2]);

    std::uint64_t opened = 0;
    const auto opensFile = [&](qint64 bytes) {
        opened += static_cast<std::uint64_t>(bytes);
        os::limitThisProcess(std::min(leastMemory + opened * memoryPerByte, mostMemory),
                             leastCpuTime + std::chrono::seconds(opened >> 20));
    };
    opensFile(0);
    std::string error;
    ModelData model;
    try {
        model = ModelData::read(QCoreApplication::arguments().at(4),
                                {opensFile, [] { os::limitThisProcess(mostMemory, longestTime); }});
    } catch (const std::exception& problem) {
        error = problem.what();
    }
    // Assimp passes a failed allocation on as its text.
    if (error.find(std::bad_alloc().what()) != std::string::npos)
        error = ChildReader::tr("it is damaged, or too large: reading it passed the limit of memory").toStdString();
    os::prepareOutput();
    Sender sender;
    transfer(sender, error, model);
    std::fflush(stdout);
    std::_Exit(0);
}

} // namespace

void readModelsInChildProcess(int argc, char** argv)
{
    if (argc == 5 && std::string_view(argv[3]) == ChildReader::argument)
        serveParent(argc, argv);
    usesChild = true;
}

bool ChildReader::isEnabled()
{
    return usesChild;
}

ModelData ChildReader::read(const QString& path)
{
    if (!QCoreApplication::instance())
        ModelData::refuse(QStringLiteral("reading models in a child process needs a QCoreApplication"));
    Subprocess child;
    child.launchWorker(QCoreApplication::applicationFilePath(), {argument, path});

    Receiver receiver{child};
    std::string error;
    ModelData model;
    transfer(receiver, error, model);
    if (!error.empty())
        throw std::runtime_error(error);
    return model;
}

} // namespace tickwork
