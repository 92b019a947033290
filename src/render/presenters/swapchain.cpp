#include "presenters/swapchain.h"

#include <algorithm>
#include <limits>

namespace wend {
namespace {

vk::SurfaceFormatKHR srgb_format(const Gpu& gpu, vk::SurfaceKHR surface) {
    for (const auto& offer : gpu.physical.getSurfaceFormatsKHR(surface)) {
        if (offer.format == vk::Format::eB8G8R8A8Srgb ||
            offer.format == vk::Format::eR8G8B8A8Srgb) {
            return offer;
        }
    }
    throw system_failure(
        "The 3D view cannot be shown, because the display has no sRGB format. Set it to 24-bit "
        "colour.");
}

/// Most window systems dictate the size. Wayland leaves it to us.
vk::Extent2D extent_within(const vk::SurfaceCapabilitiesKHR& limits, glm::ivec2 size) {
    if (limits.currentExtent.width != std::numeric_limits<std::uint32_t>::max()) {
        return limits.currentExtent;
    }
    const auto [width, height] = extent_of(glm::max(size, 0));
    return {std::clamp(width, limits.minImageExtent.width, limits.maxImageExtent.width),
            std::clamp(height, limits.minImageExtent.height, limits.maxImageExtent.height)};
}

}  // namespace

Swapchain::Swapchain(const Gpu& gpu, vk::SurfaceKHR surface)
    : gpu_(gpu),
      surface_(surface),
      format_(srgb_format(gpu, surface)),
      ready_(gpu.device, vk::SemaphoreCreateInfo{}) {}

bool Swapchain::fit(glm::ivec2 size) {
    const auto limits = gpu_.physical.getSurfaceCapabilitiesKHR(surface_);
    const vk::Extent2D extent = extent_within(limits, size);
    if (extent.width == 0 || extent.height == 0) {
        return false;
    }
    if (extent == extent_ && !stale_) {
        return true;
    }

    gpu_.queue.waitIdle();
    slots_.clear();
    using Alpha = vk::CompositeAlphaFlagBitsKHR;
    // On Wayland, presenting to a FIFO waits for as long as the window is hidden, and so would
    // closing.
    const bool has_mailbox = std::ranges::count(gpu_.physical.getSurfacePresentModesKHR(surface_),
                                                vk::PresentModeKHR::eMailbox) > 0;
    handle_ = gpu_.device.createSwapchainKHR(
        {.surface = surface_,
         .minImageCount = limits.minImageCount,
         .imageFormat = format_.format,
         .imageColorSpace = format_.colorSpace,
         .imageExtent = extent,
         .imageArrayLayers = 1,
         .imageUsage = vk::ImageUsageFlagBits::eColorAttachment,
         .preTransform = limits.currentTransform,
         .compositeAlpha =
             limits.supportedCompositeAlpha & Alpha::eOpaque ? Alpha::eOpaque : Alpha::eInherit,
         .presentMode = has_mailbox ? vk::PresentModeKHR::eMailbox : vk::PresentModeKHR::eFifo,
         .clipped = VK_TRUE,
         .oldSwapchain = *handle_});
    for (const vk::Image image : handle_.getImages()) {
        slots_.push_back(
            {image, make_view(gpu_, image, format_.format), gpu_.device.createSemaphore({})});
    }
    extent_ = extent;
    stale_ = false;
    return true;
}

std::optional<Swapchain::Frame> Swapchain::acquire() {
    // A hidden window may hold on to its images for ever, and the thread must stay able to stop.
    constexpr std::uint64_t patience_ns = 100'000'000;
    try {
        const auto [result, index] = handle_.acquireNextImage(patience_ns, *ready_);
        if (result == vk::Result::eTimeout || result == vk::Result::eNotReady) {
            return std::nullopt;
        }
        const Slot& slot = slots_[index];
        return Frame{
            index, {slot.image, *slot.view, {extent_.width, extent_.height}}, *ready_, *slot.drawn};
    } catch (const vk::OutOfDateKHRError&) {
        stale_ = true;
        return std::nullopt;
    }
}

bool Swapchain::present(const Frame& frame) {
    try {
        const vk::Result result = gpu_.queue.presentKHR(vk::PresentInfoKHR{}
                                                            .setWaitSemaphores(frame.drawn)
                                                            .setSwapchains(*handle_)
                                                            .setImageIndices(frame.index));
        stale_ = result == vk::Result::eSuboptimalKHR;
        return true;
    } catch (const vk::OutOfDateKHRError&) {
        stale_ = true;
        return false;
    }
}

}  // namespace wend
