#pragma once

#include <array>

#include "openxr/session.h"

namespace wend {

/// The runtime's images, with a layer for each eye, lent to a presenter for as long as this lives.
class EyeSwapchains {
public:
    EyeSwapchains(const Runtime& runtime, const Session& session, StereoPresenter& presenter);
    ~EyeSwapchains() { presenter_.detach(); }

    /// Draws `scene` from `views`, which are the `tracked` eyes placed in a landscape that has
    /// `scale` metres to one of the room. The result is for `Session::end_frame`, and stays valid
    /// until the next call.
    [[nodiscard]] const XrCompositionLayerProjection& draw(const Scene& scene, const Guides& guides,
                                                           const std::array<View, 2>& views,
                                                           const std::array<XrView, 2>& tracked,
                                                           float scale, float seconds);

    /// Each step lowers the quality. Once that is the lowest, each of two more draws fewer pixels.
    [[nodiscard]] int most_steps() const { return static_cast<int>(presenter_.best_quality()) + 2; }
    void economise(int steps);

private:
    StereoPresenter& presenter_;
    glm::ivec2 size_;
    Quality quality_ = Quality::low;
    float share_ = 1.0F;  ///< This share of each side of the images is drawn.
    Owned<XrSwapchain> swapchain_{nullptr, xrDestroySwapchain};
    Owned<XrSwapchain> depth_swapchain_{nullptr, xrDestroySwapchain};  ///< May be null.
    std::array<XrCompositionLayerDepthInfoKHR, 2> depths_{};
    std::array<XrCompositionLayerProjectionView, 2> eyes_{};
    XrCompositionLayerProjection layer_;
};

}  // namespace wend
