#include "games.h"

#include <tickwork/model.h>
#include <tickwork/workbench.h>

int main(int argc, char** argv)
{
    tickwork::readModelsInChildProcess(argc, argv);
    return tickwork::runWorkbench(argc, argv, games::all());
}
