// Loads the model that its argument names, with no application object. It says so each time that its `main` gets under
// way, in the file that STARTS names. With OWN_READER set, it asks to be its own reader.
#include <tickwork/model.h>
#include <tickwork/version.h>

#include <array>
#include <fstream>
#include <iostream>

static_assert(std::array{TICKWORK_VERSION_MAJOR, TICKWORK_VERSION_MINOR, TICKWORK_VERSION_PATCH} >=
              std::array{2, 0, 0});

int main(int argc, char** argv)
{
    if (std::getenv("OWN_READER"))
        tickwork::readModelsInChildProcess(argc, argv);
    if (const char* starts = std::getenv("STARTS"))
        std::ofstream(starts, std::ios::app) << "main\n";
    try {
        const tickwork::Model model = tickwork::loadModel(argv[argc - 1]);
        std::cout << "parts: " << model.parts.size() << '\n';
    } catch (const std::runtime_error& error) {
        std::cout << "refused: " << error.what() << '\n';
    }
    return 0;
}
