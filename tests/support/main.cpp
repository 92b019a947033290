#define CATCH_CONFIG_RUNNER
#include <cstdlib>
#include <filesystem>

#include "support/catch.h"

// NOLINTNEXTLINE(bugprone-exception-escape): Catch2 catches whatever a test throws.
int main(int argc, char** argv) {
    // What the program remembers on this machine must not go into the developer's own home.
    std::string data = std::filesystem::temp_directory_path() / "wendscape-tests-XXXXXX";
    if (mkdtemp(data.data()) == nullptr) {
        return EXIT_FAILURE;
    }
    setenv("XDG_DATA_HOME", data.c_str(), 1);
    const int status = Catch::Session().run(argc, argv);
    std::filesystem::remove_all(data);
    return status;
}
