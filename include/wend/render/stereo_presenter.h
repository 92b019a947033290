#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>

#include <vulkan/vulkan_core.h>

#include "wend/render/quality.h"
#include "wend/scene/scene.h"
#include "wend/scene/view.h"

namespace wend {

/// A headset's runtime must make Vulkan's instance and device itself, to add what it needs to what
/// the renderer asks for. Each function throws a Failure if it cannot.
struct VulkanMaker {
    std::function<VkInstance(PFN_vkGetInstanceProcAddr, const VkInstanceCreateInfo&)> make_instance;
    std::function<VkPhysicalDevice(VkInstance)> choose_device;
    std::function<VkDevice(PFN_vkGetInstanceProcAddr, VkPhysicalDevice, const VkDeviceCreateInfo&)>
        make_device;
};

struct VulkanHandles {
    VkInstance instance;
    VkPhysicalDevice physical_device;
    VkDevice device;
    std::uint32_t queue_family;  ///< The renderer uses this family's first queue.
};

/// Draws both eyes into the two layers of images that someone else owns.
/// It reports a device that fails as a Failure.
class StereoPresenter {
public:
    StereoPresenter(const VulkanMaker& maker, std::optional<Quality> quality);
    ~StereoPresenter();

    [[nodiscard]] VulkanHandles handles() const;

    /// `format` is an sRGB one. The images must live until `detach`.
    void attach(std::span<const VkImage> images, VkFormat format, glm::ivec2 size);

    /// Waits for the device, and lets go of the images.
    void detach() noexcept;

    /// Queues the drawing of the left and right eye into the attached image numbered `image`,
    /// which it leaves in the colour attachment layout.
    void draw(std::uint32_t image, const Scene& scene, const std::array<View, 2>& eyes,
              float seconds);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace wend
