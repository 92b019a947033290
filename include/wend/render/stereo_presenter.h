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

    /// `format` is an sRGB one. `depths` are 32-bit floats, and there may be none. All the images
    /// must live until `detach`.
    void attach(std::span<const VkImage> images, VkFormat format, std::span<const VkImage> depths);

    /// It is the one that was asked for, or else the one that suits the device.
    [[nodiscard]] Quality best_quality() const;

    /// Compiles every pipeline that a scene of `materials` may need, at that quality and below.
    void compile(const MaterialTable& materials);

    /// The device's time for a recent frame, if it can tell.
    [[nodiscard]] std::optional<double> recent_milliseconds() const;

    /// Waits for the device, and lets go of the images.
    void detach() noexcept;

    /// Says which of the attached images to draw into, how much of them, and how finely.
    struct Canvas {
        std::uint32_t image = 0;
        std::optional<std::uint32_t> depth;
        glm::ivec2 size{0};
        Quality quality = Quality::low;
    };

    /// Queues the drawing of the left and right eye, and leaves the images in their attachment
    /// layouts. It waits only for the frame before the last.
    void draw(const Canvas& canvas, const Scene& scene, const std::array<View, 2>& eyes,
              const Guides& guides, float seconds);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace wend
