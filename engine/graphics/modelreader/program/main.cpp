// tickwork-model-reader: the worker that `loadModel` starts, so that a damaged file cannot harm the program that asked.
#include <tickwork/model.h>

#include <cstdio>

int main(int argc, char** argv)
{
    tickwork::readModelsInChildProcess(argc, argv);
    std::fputs("This program reads models for programs that are made with Tickwork, which start it themselves.\n",
               stderr);
    return 2;
}
