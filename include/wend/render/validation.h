#pragma once

#include <string>
#include <string_view>
#include <vector>

// With WEND_VALIDATE=1 in the environment, Vulkan and OpenXR run under Khronos's validation layers,
// with the checks of synchronisation on. A layer that is not installed is then a Failure.

namespace wend {

/// Begins each warning or error of a layer on standard error.
inline constexpr std::string_view validation_prefix = "validation: ";

[[nodiscard]] bool validation_wanted();

/// Prints a layer's message and keeps it. Any thread may call it.
void report_validation_message(std::string_view message);

/// Returns every message of this process so far.
[[nodiscard]] std::vector<std::string> validation_messages();

}  // namespace wend
