// The worker's side of reading a model. Only a program that calls readModelsInChildProcess links it, and Assimp.
#include "childreader.h"
#include "language.h"
#include "modelprotocol.h"
#include "system.h"

#include <tickwork/model.h>

#include <cstdio>

namespace tickwork {

namespace {

/// While Assimp parses, the child may use this much, and more for each byte of the files that it has opened. Only real
/// models need more afterwards, for their textures and copies of meshes.
constexpr std::uint64_t leastMemory = std::uint64_t{1} << 30;
constexpr std::uint64_t memoryPerByte = 100;
constexpr std::chrono::seconds leastCpuTime = 10s;

void sendToParent(std::span<const std::byte> bytes)
{
    if (!bytes.empty())
        std::fwrite(bytes.data(), 1, bytes.size(), stdout);
}

[[noreturn]] void serveParent(int argc, char** argv)
{
    using namespace modelprotocol;
    os::prepareOutput();
    sendToParent(std::as_bytes(std::span(&version, 1)));
    std::fflush(stdout);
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
    transfer(sendToParent, error, model);
    std::fflush(stdout);
    std::_Exit(0);
}

} // namespace

void readModelsInChildProcess(int argc, char** argv)
{
    if (argc == 5 && std::string_view(argv[3]) == modelprotocol::argument)
        serveParent(argc, argv);
    ChildReader::useOwnProgram();
}

} // namespace tickwork
