#include "gpu/gpu.h"

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

#include "wend/render/probe.h"
#include "wend/render/validation.h"

namespace wend {
namespace {

constexpr const char* validation_layer = "VK_LAYER_KHRONOS_validation";

Failure no_vulkan(std::string_view reason) {
    return system_failure(
        "Nothing can be drawn in 3D, because {}. Install a graphics driver with Vulkan 1.3; on "
        "Debian, mesa-vulkan-drivers has one that needs no GPU.",
        reason);
}

/// Loaded when first needed, so that the program starts on a machine that lacks it.
const vk::raii::Context& vulkan_library() {
    try {
        static const vk::raii::Context library;
        return library;
    } catch (const std::runtime_error&) {
        throw no_vulkan(phrase("the Vulkan library is not installed"));
    }
}

PFN_vkGetInstanceProcAddr entry_point() {
    return vulkan_library().getDispatcher()->vkGetInstanceProcAddr;
}

VKAPI_ATTR VkBool32 VKAPI_CALL on_message(VkDebugUtilsMessageSeverityFlagBitsEXT /*severity*/,
                                          VkDebugUtilsMessageTypeFlagsEXT /*type*/,
                                          const VkDebugUtilsMessengerCallbackDataEXT* data,
                                          void* /*user*/) {
    report_validation_message(data->pMessage);
    return VK_FALSE;
}

vk::DebugUtilsMessengerCreateInfoEXT messenger_info() {
    using Severity = vk::DebugUtilsMessageSeverityFlagBitsEXT;
    vk::DebugUtilsMessengerCreateInfoEXT info{
        .messageSeverity = Severity::eWarning | Severity::eError,
        .messageType = vk::DebugUtilsMessageTypeFlagBitsEXT::eValidation};
    // Later versions of Vulkan-Hpp give this member their own types.
    static_cast<VkDebugUtilsMessengerCreateInfoEXT&>(info).pfnUserCallback = on_message;
    return info;
}

void require_validation_layer() {
    for (const auto& layer : vulkan_library().enumerateInstanceLayerProperties()) {
        if (std::string_view(layer.layerName.data()) == validation_layer) {
            return;
        }
    }
    throw system_failure(
        "WEND_VALIDATE is set, but Vulkan's validation layer is missing. Install "
        "vulkan-validationlayers, or unset it.");
}

vk::raii::Instance make_instance(Instance::Use use, const VulkanMaker* maker) {
    const auto offered = vulkan_library().enumerateInstanceExtensionProperties();
    std::vector<const char*> extensions;
    for (const auto& extension : offered) {
        const std::string_view name = extension.extensionName.data();
        if (use == Instance::Use::windows && name.starts_with("VK_KHR_") &&
            name.ends_with("_surface")) {
            extensions.push_back(extension.extensionName.data());
        }
    }

    const vk::ApplicationInfo application{.pApplicationName = "Wendscape",
                                          .apiVersion = VK_API_VERSION_1_3};
    vk::InstanceCreateInfo info{.pApplicationInfo = &application};

    const auto messenger = messenger_info();
    const auto synchronisation = vk::ValidationFeatureEnableEXT::eSynchronizationValidation;
    const vk::ValidationFeaturesEXT checks{.pNext = &messenger,
                                           .enabledValidationFeatureCount = 1,
                                           .pEnabledValidationFeatures = &synchronisation};
    if (validation_wanted()) {
        require_validation_layer();
        extensions.push_back(VK_EXT_DEBUG_UTILS_EXTENSION_NAME);
        extensions.push_back(VK_EXT_VALIDATION_FEATURES_EXTENSION_NAME);
        info.setPNext(&checks).setPEnabledLayerNames(validation_layer);
    }
    info.setPEnabledExtensionNames(extensions);

    if (maker) {
        return {vulkan_library(), maker->make_instance(entry_point(), info)};
    }
    try {
        return {vulkan_library(), info};
    } catch (const vk::IncompatibleDriverError&) {
        throw no_vulkan(phrase("no Vulkan driver was found"));
    }
}

/// Returns nothing if the device cannot run the renderer.
std::optional<std::uint32_t> drawing_family(const vk::raii::PhysicalDevice& device,
                                            vk::SurfaceKHR surface) {
    if (device.getProperties().apiVersion < VK_API_VERSION_1_3 ||
        device.getFeatures().depthClamp == VK_FALSE) {
        return std::nullopt;
    }
    const auto families = device.getQueueFamilyProperties();
    for (std::uint32_t family = 0; family < families.size(); ++family) {
        if ((families[family].queueFlags & vk::QueueFlagBits::eGraphics) &&
            (!surface || device.getSurfaceSupportKHR(family, surface) == VK_TRUE)) {
            return family;
        }
    }
    return std::nullopt;
}

std::uint32_t require_drawing_family(const vk::raii::PhysicalDevice& device,
                                     vk::SurfaceKHR surface) {
    if (const auto family = drawing_family(device, surface)) {
        return *family;
    }
    throw no_vulkan(phrase("{} lacks Vulkan 1.3", device.getProperties().deviceName.data()));
}

/// Lower is faster.
auto rank_of(const vk::raii::PhysicalDevice& device) {
    using Type = vk::PhysicalDeviceType;
    constexpr std::array order{Type::eDiscreteGpu, Type::eIntegratedGpu, Type::eVirtualGpu};
    return std::ranges::find(order, device.getProperties().deviceType) - order.begin();
}

vk::raii::Device make_device(const vk::raii::PhysicalDevice& physical, std::uint32_t family,
                             bool presents, const VulkanMaker* maker) {
    // Each feature has its own struct, because a headset's runtime adds its own, which may not be
    // chained with the structs that cover a whole version.
    vk::PhysicalDeviceMultiviewFeatures multiview{.multiview = VK_TRUE};
    vk::PhysicalDeviceSynchronization2Features barriers{.pNext = &multiview,
                                                        .synchronization2 = VK_TRUE};
    const vk::PhysicalDeviceDynamicRenderingFeatures rendering{.pNext = &barriers,
                                                               .dynamicRendering = VK_TRUE};
    const vk::PhysicalDeviceFeatures features{
        .depthClamp = VK_TRUE,
        .samplerAnisotropy = physical.getFeatures().samplerAnisotropy,
        .pipelineStatisticsQuery = physical.getFeatures().pipelineStatisticsQuery};

    const float priority = 1.0F;
    const vk::DeviceQueueCreateInfo queue{
        .queueFamilyIndex = family, .queueCount = 1, .pQueuePriorities = &priority};
    const char* swapchain = VK_KHR_SWAPCHAIN_EXTENSION_NAME;
    const vk::DeviceCreateInfo info{.pNext = &rendering,
                                    .queueCreateInfoCount = 1,
                                    .pQueueCreateInfos = &queue,
                                    .enabledExtensionCount = presents ? 1U : 0U,
                                    .ppEnabledExtensionNames = &swapchain,
                                    .pEnabledFeatures = &features};
    if (maker) {
        return {physical, maker->make_device(entry_point(), *physical, info)};
    }
    return {physical, info};
}

}  // namespace

Instance::Instance(Use use, const VulkanMaker* maker) : handle(make_instance(use, maker)) {
    if (validation_wanted()) {
        messenger = handle.createDebugUtilsMessengerEXT(messenger_info());
    }
}

vk::raii::PhysicalDevice Instance::best_device(vk::SurfaceKHR surface) const {
    std::vector<vk::raii::PhysicalDevice> devices;
    try {
        devices = handle.enumeratePhysicalDevices();
    } catch (const vk::InitializationFailedError&) {
        throw no_vulkan(phrase("no Vulkan driver found a device"));
    }
    std::erase_if(devices, [&](const auto& device) { return !drawing_family(device, surface); });
    if (devices.empty()) {
        throw no_vulkan(surface ? phrase("no Vulkan 1.3 device can draw on this display")
                                : phrase("no device has Vulkan 1.3"));
    }
    return *std::ranges::min_element(devices, {}, rank_of);
}

Gpu::Gpu(const Instance& instance, vk::SurfaceKHR surface)
    : physical(instance.best_device(surface)),
      queue_family(require_drawing_family(physical, surface)),
      device(make_device(physical, queue_family, static_cast<bool>(surface), nullptr)),
      queue(device, queue_family, 0) {}

Gpu::Gpu(const Instance& instance, const VulkanMaker& maker)
    : physical(instance.handle, maker.choose_device(*instance.handle)),
      queue_family(require_drawing_family(physical, {})),
      device(make_device(physical, queue_family, false, &maker)),
      queue(device, queue_family, 0) {}

Quality Gpu::usual_quality() const {
    const bool is_discrete =
        physical.getProperties().deviceType == vk::PhysicalDeviceType::eDiscreteGpu;
    const Quality with_a_gpu = is_discrete ? Quality::high : Quality::medium;
    return is_software() ? Quality::low : with_a_gpu;
}

Failure failure_from(const vk::SystemError& error) {
    const auto result = static_cast<vk::Result>(error.code().value());
    if (result == vk::Result::eErrorOutOfDeviceMemory ||
        result == vk::Result::eErrorOutOfHostMemory) {
        return system_failure(
            "The graphics device ran out of memory. Choose a lower quality or a smaller size.");
    }
    return system_failure("The graphics driver failed ({}). Try again, or update the driver.",
                          error.what());
}

Finding probe_vulkan() {
    try {
        return with_failures([] {
            const Instance instance(Instance::Use::pictures);
            const auto found = instance.best_device()
                                   .getProperties2<vk::PhysicalDeviceProperties2,
                                                   vk::PhysicalDeviceDriverProperties>();
            const auto& device = found.get<vk::PhysicalDeviceProperties2>().properties;
            const auto& driver = found.get<vk::PhysicalDeviceDriverProperties>();
            return Finding{
                true, fmt::format("{}, Vulkan {}.{}.{}, driver {} {}", device.deviceName.data(),
                                  VK_API_VERSION_MAJOR(device.apiVersion),
                                  VK_API_VERSION_MINOR(device.apiVersion),
                                  VK_API_VERSION_PATCH(device.apiVersion), driver.driverName.data(),
                                  driver.driverInfo.data())};
        });
    } catch (const std::exception& error) {
        return {false, error.what()};
    }
}

}  // namespace wend
