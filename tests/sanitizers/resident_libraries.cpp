// Vulkan's and OpenXR's loaders unload their drivers before leaks are looked for, so all that a
// driver's globals held would count as lost, by a module with no name.

extern "C" int dlclose(void* /*library*/) {
    return 0;
}
