#include <algorithm>
#include <fstream>
#include <limits>

#include <malloc.h>

#include "bench.h"

namespace wend {
namespace {

double peak_mebibytes() {
    std::ifstream status("/proc/self/status");
    for (std::string word; status >> word;) {
        if (double kibibytes = 0.0; word == "VmHWM:" && status >> kibibytes) {
            return kibibytes / 1024.0;
        }
    }
    throw system_failure("This system does not tell a process its peak memory.");
}

}  // namespace

Cost cost_of(const std::function<void()>& work) {
    Cost least{std::numeric_limits<double>::max(), std::numeric_limits<double>::max()};
    double spent = 0.0;
    for (int run = 0; run < 3 || (run < 15 && spent < 0.5); ++run) {
        malloc_trim(0);
        std::ofstream("/proc/self/clear_refs") << "5";  // Forgets the peak so far.
        const double before = peak_mebibytes();
        const double seconds = seconds_for(work);
        least = {std::min(least.seconds, seconds),
                 std::min(least.mebibytes, peak_mebibytes() - before)};
        spent += seconds;
    }
    return least;
}

}  // namespace wend
