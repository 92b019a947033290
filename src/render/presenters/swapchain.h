#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "renderer.h"

namespace wend {

/// The images of a window, made afresh whenever they no longer fit it.
class Swapchain {
public:
    struct Frame {
        std::uint32_t index;
        RenderTarget target;
        vk::Semaphore ready;  ///< Wait for it before drawing.
        vk::Semaphore drawn;  ///< Signal it after drawing.
    };

    Swapchain(const Gpu& gpu, vk::SurfaceKHR surface);

    [[nodiscard]] vk::Format format() const { return format_.format; }

    /// Whether the window has any pixels to draw, which a minimised one may not.
    /// No frame may be in flight.
    [[nodiscard]] bool fit(glm::ivec2 size);

    /// Returns nothing if no image came free for a while, or if the window changed. Then `fit`, and
    /// ask again.
    [[nodiscard]] std::optional<Frame> acquire();

    /// Returns false if the window changed, so that the frame should be drawn again.
    [[nodiscard]] bool present(const Frame& frame);

private:
    struct Slot {
        vk::Image image;
        vk::raii::ImageView view;
        vk::raii::Semaphore drawn;  ///< Known to be free only when its image is acquired again.
    };

    const Gpu& gpu_;
    vk::SurfaceKHR surface_;
    vk::SurfaceFormatKHR format_;
    vk::Extent2D extent_;
    bool stale_ = true;
    vk::raii::Semaphore ready_;
    vk::raii::SwapchainKHR handle_ = nullptr;
    std::vector<Slot> slots_;
};

}  // namespace wend
