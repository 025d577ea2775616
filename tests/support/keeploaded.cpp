// Linked into sanitized programs. Mesa's driver is unloaded before the leak check, which can then no longer name it
// for a suppression. This keeps every library loaded.
extern "C" int dlclose(void* /*library*/)
{
    return 0;
}
