// Loads the model that its argument names, with no application object. It says so each time that its `main` gets under
// way, in the file that STARTS names. With OWN_READER set, it asks to be its own reader.
#include <tickwork/model.h>
#include <tickwork/version.h>

#include <fstream>
#include <iostream>

static_assert(TICKWORK_VERSION_MAJOR >= 2 && TICKWORK_VERSION_MINOR >= 0 && TICKWORK_VERSION_PATCH >= 0);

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
