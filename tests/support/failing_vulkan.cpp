// Stands in front of the real Vulkan library, and loses the device at its second submission.

#include <cstdio>
#include <string_view>

#include <dlfcn.h>
#define VK_NO_PROTOTYPES
#include <cstdint>

#include <vulkan/vulkan_core.h>

namespace {

PFN_vkGetDeviceProcAddr real_finder = nullptr;
PFN_vkQueueSubmit real_submit = nullptr;

VkResult submit(VkQueue queue, std::uint32_t count, const VkSubmitInfo* work, VkFence fence) {
    if (static int submissions = 0; ++submissions == 1) {
        return real_submit(queue, count, work, fence);
    }
    std::fputs("device lost\n", stderr);
    return VK_ERROR_DEVICE_LOST;
}

/// `found`, unless it is one that we replace.
PFN_vkVoidFunction intercepted(std::string_view name, PFN_vkVoidFunction found) {
    if (name == "vkQueueSubmit") {
        real_submit = reinterpret_cast<PFN_vkQueueSubmit>(found);
        return reinterpret_cast<PFN_vkVoidFunction>(&submit);
    }
    if (name == "vkGetDeviceProcAddr") {
        real_finder = reinterpret_cast<PFN_vkGetDeviceProcAddr>(found);
        return reinterpret_cast<PFN_vkVoidFunction>(+[](VkDevice device, const char* wanted) {
            return intercepted(wanted, real_finder(device, wanted));
        });
    }
    return found;
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): Vulkan's name.
extern "C" PFN_vkVoidFunction vkGetInstanceProcAddr(VkInstance instance, const char* name) {
    static const auto real = reinterpret_cast<PFN_vkGetInstanceProcAddr>(
        dlsym(dlopen("libvulkan.so.1", RTLD_NOW), "vkGetInstanceProcAddr"));
    return intercepted(name, real(instance, name));
}
