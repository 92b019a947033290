#pragma once

#include <cstdint>

#include "wend/base/failure.h"
#include "wend/render/quality.h"
#include "wend/render/stereo_presenter.h"

#include "gpu/vulkan.h"

namespace wend {

/// A Vulkan 1.3 instance, under the validation layer if that is wanted.
struct Instance {
    enum class Use : std::uint8_t { pictures, windows };

    /// Throws a Failure if there is no Vulkan.
    explicit Instance(Use use, const VulkanMaker* maker = nullptr);

    /// The fastest device that can run the renderer, and present to `surface` if there is one.
    [[nodiscard]] vk::raii::PhysicalDevice best_device(vk::SurfaceKHR surface = {}) const;

    vk::raii::Instance handle = nullptr;
    vk::raii::DebugUtilsMessengerEXT messenger = nullptr;
};

/// A device with the features that the renderer needs, and its one queue.
struct Gpu {
    /// The best device, able to present to `surface` if there is one.
    explicit Gpu(const Instance& instance, vk::SurfaceKHR surface = {});

    /// The device that `maker` chooses and makes.
    Gpu(const Instance& instance, const VulkanMaker& maker);

    [[nodiscard]] bool is_software() const {
        return physical.getProperties().deviceType == vk::PhysicalDeviceType::eCpu;
    }

    /// Returns the quality at which it can be expected to draw a moving picture.
    [[nodiscard]] Quality usual_quality() const;

    vk::raii::PhysicalDevice physical;
    std::uint32_t queue_family;
    vk::raii::Device device;
    vk::raii::Queue queue;
};

[[nodiscard]] Failure failure_from(const vk::SystemError& error);

/// Runs `work`, and turns Vulkan's exceptions into ones that are fit for the user.
template <typename Work>
auto with_failures(const Work& work) {
    try {
        return work();
    } catch (const vk::SystemError& error) {
        throw failure_from(error);
    }
}

}  // namespace wend
