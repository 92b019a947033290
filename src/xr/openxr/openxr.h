#pragma once

// This includes OpenXR with its Vulkan bindings, and wraps the few idioms that its C interface
// needs.

#include <cstdint>
#include <memory>
#include <string_view>
#include <type_traits>
#include <vector>

#include <vulkan/vulkan_core.h>

#define XR_USE_GRAPHICS_API_VULKAN
#include <openxr/openxr.h>
#include <openxr/openxr_platform.h>

#include "wend/base/failure.h"

namespace wend {

/// A handle, and the function that destroys it.
template <typename Handle>
using Owned = std::unique_ptr<std::remove_pointer_t<Handle>, XrResult(XRAPI_PTR*)(Handle)>;

[[nodiscard]] Failure headset_lost();

/// Throws a Failure if `result` is an error. `task` completes the words "could not". Several
/// results that sound like errors are successes, and do not throw.
void check(XrResult result, std::string_view task);

/// Calls `list(capacity, &count, items)` once to count, and again to fill.
template <typename Item, typename List>
[[nodiscard]] std::vector<Item> enumerate(const Item& blank, std::string_view task,
                                          const List& list) {
    std::uint32_t count = 0;
    check(list(0, &count, nullptr), task);
    std::vector<Item> items(count, blank);
    check(list(count, &count, items.data()), task);
    return items;
}

}  // namespace wend
