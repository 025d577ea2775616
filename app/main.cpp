#include "games.h"

#include <tickwork/workbench.h>

int main(int argc, char** argv)
{
    return tickwork::runWorkbench(argc, argv, games::all());
}
