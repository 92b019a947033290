#include "openxr/eye_swapchains.h"

#include <algorithm>
#include <functional>
#include <limits>

namespace wend {
namespace {

glm::ivec2 recommended_size(const Runtime& runtime) {
    glm::ivec2 size(0);
    for (const auto& eye : enumerate(
             XrViewConfigurationView{.type = XR_TYPE_VIEW_CONFIGURATION_VIEW}, "describe the eyes",
             std::bind_front(xrEnumerateViewConfigurationViews, runtime.instance(),
                             runtime.headset(), two_eyes))) {
        size = glm::max(size, {eye.recommendedImageRectWidth, eye.recommendedImageRectHeight});
    }
    return size;
}

VkFormat srgb_format(std::span<const std::int64_t> formats) {
    for (const std::int64_t format : formats) {
        if (format == VK_FORMAT_R8G8B8A8_SRGB || format == VK_FORMAT_B8G8R8A8_SRGB) {
            return static_cast<VkFormat>(format);
        }
    }
    throw system_failure(
        "The OpenXR runtime takes no sRGB images. Update it, or make another the active runtime.");
}

std::vector<VkImage> images_of(XrSwapchain swapchain) {
    const auto list = [&](std::uint32_t capacity, std::uint32_t* count,
                          XrSwapchainImageVulkan2KHR* items) {
        return xrEnumerateSwapchainImages(swapchain, capacity, count,
                                          reinterpret_cast<XrSwapchainImageBaseHeader*>(items));
    };
    const auto items =
        enumerate(XrSwapchainImageVulkan2KHR{.type = XR_TYPE_SWAPCHAIN_IMAGE_VULKAN2_KHR},
                  "list its images", list);
    std::vector<VkImage> images(items.size());
    std::ranges::transform(items, images.begin(), &XrSwapchainImageVulkan2KHR::image);
    return images;
}

Owned<XrSwapchain> make_swapchain(const Session& session, VkFormat format,
                                  XrSwapchainUsageFlags usage, glm::ivec2 size) {
    const XrSwapchainCreateInfo info{.type = XR_TYPE_SWAPCHAIN_CREATE_INFO,
                                     .usageFlags = usage,
                                     .format = format,
                                     .sampleCount = 1,
                                     .width = static_cast<std::uint32_t>(size.x),
                                     .height = static_cast<std::uint32_t>(size.y),
                                     .faceCount = 1,
                                     .arraySize = 2,
                                     .mipCount = 1};
    XrSwapchain swapchain = XR_NULL_HANDLE;
    check(xrCreateSwapchain(session.handle(), &info, &swapchain), "make images for the eyes");
    return {swapchain, xrDestroySwapchain};
}

std::uint32_t acquire_image(XrSwapchain swapchain) {
    const XrSwapchainImageWaitInfo wait_info{.type = XR_TYPE_SWAPCHAIN_IMAGE_WAIT_INFO,
                                             .timeout = XR_INFINITE_DURATION};
    std::uint32_t image = 0;
    check(xrAcquireSwapchainImage(swapchain, nullptr, &image), "lend an image");
    check(xrWaitSwapchainImage(swapchain, &wait_info), "free an image");
    return image;
}

}  // namespace

EyeSwapchains::EyeSwapchains(const Runtime& runtime, const Session& session,
                             StereoPresenter& presenter)
    : presenter_(presenter),
      size_(recommended_size(runtime)),
      layer_{.type = XR_TYPE_COMPOSITION_LAYER_PROJECTION,
             .space = session.room(),
             .viewCount = 2,
             .views = eyes_.data()} {
    const auto formats = enumerate(std::int64_t{}, "list its image formats",
                                   std::bind_front(xrEnumerateSwapchainFormats, session.handle()));
    const VkFormat format = srgb_format(formats);
    swapchain_ = make_swapchain(session, format, XR_SWAPCHAIN_USAGE_COLOR_ATTACHMENT_BIT, size_);
    if (runtime.takes_depth() && std::ranges::count(formats, VK_FORMAT_D32_SFLOAT) > 0) {
        depth_swapchain_ = make_swapchain(
            session, VK_FORMAT_D32_SFLOAT,
            XR_SWAPCHAIN_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT | XR_SWAPCHAIN_USAGE_SAMPLED_BIT,
            size_);
    }
    presenter.attach(images_of(swapchain_.get()), format,
                     depth_swapchain_ ? images_of(depth_swapchain_.get()) : std::vector<VkImage>{});
}

void EyeSwapchains::economise(int steps) {
    const int level = static_cast<int>(presenter_.best_quality()) - steps;
    quality_ = static_cast<Quality>(std::max(level, 0));
    share_ = 1.0F + 0.15F * static_cast<float>(std::min(level, 0));
}

const XrCompositionLayerProjection& EyeSwapchains::draw(const Scene& scene, const Guides& guides,
                                                        const std::array<View, 2>& views,
                                                        const std::array<XrView, 2>& tracked,
                                                        float scale, float seconds) {
    const glm::ivec2 size = glm::round(glm::vec2(size_) * share_);
    const StereoPresenter::Canvas canvas{
        acquire_image(swapchain_.get()),
        depth_swapchain_ ? std::optional(acquire_image(depth_swapchain_.get())) : std::nullopt,
        size, quality_};
    presenter_.draw(canvas, scene, views, guides, seconds);
    for (XrSwapchain swapchain : {swapchain_.get(), depth_swapchain_.get()}) {
        if (swapchain) {
            check(xrReleaseSwapchainImage(swapchain, nullptr), "take an image back");
        }
    }

    const XrRect2Di drawn{.extent = {size.x, size.y}};
    for (std::uint32_t eye = 0; eye < eyes_.size(); ++eye) {
        // The depth is reversed, so its least value is the one at infinity.
        depths_[eye] = {.type = XR_TYPE_COMPOSITION_LAYER_DEPTH_INFO_KHR,
                        .subImage = {depth_swapchain_.get(), drawn, eye},
                        .maxDepth = 1.0F,
                        .nearZ = std::numeric_limits<float>::infinity(),
                        .farZ = View::nearest / scale};
        eyes_[eye] = {.type = XR_TYPE_COMPOSITION_LAYER_PROJECTION_VIEW,
                      .next = depth_swapchain_ ? &depths_[eye] : nullptr,
                      .pose = tracked[eye].pose,
                      .fov = tracked[eye].fov,
                      .subImage = {swapchain_.get(), drawn, eye}};
    }
    return layer_;
}

}  // namespace wend
