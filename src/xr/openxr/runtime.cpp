#include "openxr/runtime.h"

#include <algorithm>
#include <cstdlib>
#include <functional>

#include "wend/render/validation.h"
#include "wend/xr/probe.h"

namespace wend {
namespace {

/// Sets an environment variable, unless the user has already set it.
bool suggest_variable(const char* name, const char* value) {
#ifdef _WIN32
    return std::getenv(name) != nullptr || _putenv_s(name, value) == 0;
#else
    return setenv(name, value, /*replace=*/0) == 0;
#endif
}

/// Unless told not to, the loader and Monado print pages of logs around the one sentence that the
/// user needs. This runs before `main`, because the environment cannot safely change once threads
/// run.
[[maybe_unused]] const bool logs_silenced =
    suggest_variable("XR_LOADER_DEBUG", "none") && suggest_variable("OXR_NO_PRINTING", "1");

/// Finds an extension's function, which the loader does not export.
template <typename Function>
Function look_up(XrInstance instance, const char* name) {
    PFN_xrVoidFunction function = nullptr;
    check(xrGetInstanceProcAddr(instance, name, &function), fmt::format("provide {}", name));
    return reinterpret_cast<Function>(function);
}

XRAPI_ATTR XrBool32 XRAPI_CALL on_message(XrDebugUtilsMessageSeverityFlagsEXT /*severity*/,
                                          XrDebugUtilsMessageTypeFlagsEXT /*type*/,
                                          const XrDebugUtilsMessengerCallbackDataEXT* data,
                                          void* /*user*/) {
    report_validation_message(fmt::format("{}: {}", data->functionName, data->message));
    return XR_FALSE;
}

constexpr XrDebugUtilsMessengerCreateInfoEXT messenger_info{
    .type = XR_TYPE_DEBUG_UTILS_MESSENGER_CREATE_INFO_EXT,
    .messageSeverities = XR_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT |
                         XR_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT,
    .messageTypes = XR_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT,
    .userCallback = on_message};

/// A runtime lists its extensions as soon as it is installed, whether or not it is running.
bool is_offered(std::string_view extension) {
    const auto list = std::bind_front(xrEnumerateInstanceExtensionProperties, nullptr);
    if (std::uint32_t count = 0; XR_FAILED(list(0, &count, nullptr))) {
        throw system_failure(
            "No OpenXR runtime was found. Install your headset's software, such as SteamVR, Monado "
            "or WiVRn, and make it the active OpenXR runtime.");
    }
    return std::ranges::any_of(
        enumerate(XrExtensionProperties{.type = XR_TYPE_EXTENSION_PROPERTIES},
                  "list its extensions", list),
        [&](const XrExtensionProperties& offered) { return offered.extensionName == extension; });
}

constexpr const char* depth_extension = XR_KHR_COMPOSITION_LAYER_DEPTH_EXTENSION_NAME;
constexpr const char* mask_extension = XR_KHR_VISIBILITY_MASK_EXTENSION_NAME;

Owned<XrInstance> make_instance() {
    std::vector<const char*> extensions{XR_KHR_VULKAN_ENABLE2_EXTENSION_NAME};
    std::ranges::copy_if(std::array{depth_extension, mask_extension},
                         std::back_inserter(extensions), is_offered);
    std::vector<const char*> layers;
    if (validation_wanted()) {
        extensions.push_back(XR_EXT_DEBUG_UTILS_EXTENSION_NAME);
        layers.push_back("XR_APILAYER_LUNARG_core_validation");
    }
    const XrInstanceCreateInfo info{
        .type = XR_TYPE_INSTANCE_CREATE_INFO,
        .applicationInfo = {.applicationName = "Wendscape", .apiVersion = XR_MAKE_VERSION(1, 0, 0)},
        .enabledApiLayerCount = static_cast<std::uint32_t>(layers.size()),
        .enabledApiLayerNames = layers.data(),
        .enabledExtensionCount = static_cast<std::uint32_t>(extensions.size()),
        .enabledExtensionNames = extensions.data()};

    XrInstance instance = XR_NULL_HANDLE;
    const XrResult result = xrCreateInstance(&info, &instance);
    switch (result) {
    case XR_ERROR_RUNTIME_UNAVAILABLE:
    case XR_ERROR_RUNTIME_FAILURE:
    case XR_ERROR_INITIALIZATION_FAILED:
        throw system_failure(
            "No headset was found: an OpenXR runtime is installed, but does not answer. Connect "
            "the headset, and start its software.");
    case XR_ERROR_EXTENSION_NOT_PRESENT:
        throw system_failure(
            "The OpenXR runtime cannot show Vulkan programs, as it lacks {}. Update it, or make "
            "another the active runtime.",
            extensions.front());
    case XR_ERROR_API_LAYER_NOT_PRESENT:
        throw system_failure(
            "WEND_VALIDATE is set, but OpenXR's validation layer is missing. Install "
            "openxr-layer-corevalidation, or unset it.");
    default:
        check(result, "start");
        return {instance, xrDestroyInstance};
    }
}

Owned<XrDebugUtilsMessengerEXT> make_messenger(XrInstance instance) {
    // The layer of OpenXR 1.0.20 calls no messenger until some object has been given a name.
    const XrDebugUtilsObjectNameInfoEXT label{
        .type = XR_TYPE_DEBUG_UTILS_OBJECT_NAME_INFO_EXT,
        .objectType = XR_OBJECT_TYPE_INSTANCE,
        .objectHandle = reinterpret_cast<std::uintptr_t>(instance),
        .objectName = "Wendscape"};
    const auto name =
        look_up<PFN_xrSetDebugUtilsObjectNameEXT>(instance, "xrSetDebugUtilsObjectNameEXT");
    check(name(instance, &label), "name an object");

    const auto create =
        look_up<PFN_xrCreateDebugUtilsMessengerEXT>(instance, "xrCreateDebugUtilsMessengerEXT");
    const auto destroy =
        look_up<PFN_xrDestroyDebugUtilsMessengerEXT>(instance, "xrDestroyDebugUtilsMessengerEXT");
    XrDebugUtilsMessengerEXT messenger = XR_NULL_HANDLE;
    check(create(instance, &messenger_info, &messenger), "report on validation");
    return {messenger, destroy};
}

void check_vulkan(VkResult result) {
    if (result != VK_SUCCESS) {
        throw system_failure(
            "Vulkan could not be started for the headset (error {}). Install a graphics driver "
            "with Vulkan 1.3.",
            static_cast<int>(result));
    }
}

}  // namespace

Runtime::Runtime() : takes_depth_(is_offered(depth_extension)), instance_(make_instance()) {
    if (is_offered(mask_extension)) {
        get_mask_ = look_up<PFN_xrGetVisibilityMaskKHR>(instance(), "xrGetVisibilityMaskKHR");
    }
    if (validation_wanted()) {
        messenger_ = make_messenger(instance());
    }

    const XrSystemGetInfo wanted{.type = XR_TYPE_SYSTEM_GET_INFO,
                                 .formFactor = XR_FORM_FACTOR_HEAD_MOUNTED_DISPLAY};
    const XrResult result = xrGetSystem(instance(), &wanted, &headset_);
    if (result == XR_ERROR_FORM_FACTOR_UNAVAILABLE || result == XR_ERROR_FORM_FACTOR_UNSUPPORTED) {
        throw system_failure("No headset was found by {}. Connect the headset, and switch it on.",
                             name());
    }
    check(result, "look for a headset");
}

std::string Runtime::name() const {
    XrInstanceProperties about{.type = XR_TYPE_INSTANCE_PROPERTIES};
    check(xrGetInstanceProperties(instance(), &about), "give its name");
    return fmt::format("{} {}.{}.{}", about.runtimeName, XR_VERSION_MAJOR(about.runtimeVersion),
                       XR_VERSION_MINOR(about.runtimeVersion),
                       XR_VERSION_PATCH(about.runtimeVersion));
}

std::string Runtime::headset_name() const {
    XrSystemProperties about{.type = XR_TYPE_SYSTEM_PROPERTIES};
    check(xrGetSystemProperties(instance(), headset_, &about), "name the headset");
    return about.systemName;
}

VulkanMaker Runtime::vulkan_maker() const {
    // OpenXR requires this call, but its answer is ignored, because some runtimes report Vulkan 1.0
    // and yet run 1.3.
    XrGraphicsRequirementsVulkan2KHR versions{.type = XR_TYPE_GRAPHICS_REQUIREMENTS_VULKAN2_KHR};
    const auto ask = look_up<PFN_xrGetVulkanGraphicsRequirements2KHR>(
        instance(), "xrGetVulkanGraphicsRequirements2KHR");
    check(ask(instance(), headset_, &versions), "say what it needs of Vulkan");

    VulkanMaker maker;
    maker.make_instance = [this](PFN_vkGetInstanceProcAddr entry,
                                 const VkInstanceCreateInfo& asked) {
        const auto create =
            look_up<PFN_xrCreateVulkanInstanceKHR>(instance(), "xrCreateVulkanInstanceKHR");
        const XrVulkanInstanceCreateInfoKHR info{.type = XR_TYPE_VULKAN_INSTANCE_CREATE_INFO_KHR,
                                                 .systemId = headset_,
                                                 .pfnGetInstanceProcAddr = entry,
                                                 .vulkanCreateInfo = &asked};
        VkInstance made = VK_NULL_HANDLE;
        VkResult result = VK_SUCCESS;
        check(create(instance(), &info, &made, &result), "start Vulkan");
        check_vulkan(result);
        return made;
    };
    maker.choose_device = [this](VkInstance vulkan) {
        const auto choose =
            look_up<PFN_xrGetVulkanGraphicsDevice2KHR>(instance(), "xrGetVulkanGraphicsDevice2KHR");
        const XrVulkanGraphicsDeviceGetInfoKHR info{
            .type = XR_TYPE_VULKAN_GRAPHICS_DEVICE_GET_INFO_KHR,
            .systemId = headset_,
            .vulkanInstance = vulkan};
        VkPhysicalDevice chosen = VK_NULL_HANDLE;
        check(choose(instance(), &info, &chosen), "find the headset's graphics device");
        return chosen;
    };
    maker.make_device = [this](PFN_vkGetInstanceProcAddr entry, VkPhysicalDevice physical,
                               const VkDeviceCreateInfo& asked) {
        const auto create =
            look_up<PFN_xrCreateVulkanDeviceKHR>(instance(), "xrCreateVulkanDeviceKHR");
        const XrVulkanDeviceCreateInfoKHR info{.type = XR_TYPE_VULKAN_DEVICE_CREATE_INFO_KHR,
                                               .systemId = headset_,
                                               .pfnGetInstanceProcAddr = entry,
                                               .vulkanPhysicalDevice = physical,
                                               .vulkanCreateInfo = &asked};
        VkDevice made = VK_NULL_HANDLE;
        VkResult result = VK_SUCCESS;
        check(create(instance(), &info, &made, &result), "open the graphics device");
        check_vulkan(result);
        return made;
    };
    return maker;
}

Finding probe_headset() {
    try {
        const Runtime runtime;
        return {true, fmt::format("{}, through {}", runtime.headset_name(), runtime.name())};
    } catch (const std::exception& error) {
        return {false, error.what()};
    }
}

}  // namespace wend
