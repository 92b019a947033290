#pragma once

#include <string>

namespace wend {

/// The result of checking one of the machine's facilities.
struct Finding {
    bool usable = false;
    std::string description;  ///< It names what was found, or says what to install.
};

/// Names the device that would draw, with its Vulkan version and driver. It reports a failure
/// rather than throwing it.
[[nodiscard]] Finding probe_vulkan();

}  // namespace wend
