#pragma once

#include <string>

#include "wend/render/stereo_presenter.h"

#include "openxr/openxr.h"

namespace wend {

/// A connection to the system's OpenXR runtime, and the headset that it has found.
class Runtime {
public:
    /// Throws a Failure that tells a missing runtime from a missing headset.
    Runtime();

    [[nodiscard]] XrInstance instance() const { return instance_.get(); }
    [[nodiscard]] XrSystemId headset() const { return headset_; }

    /// Whether it can use the depth of a picture, to steady it when a frame is late.
    [[nodiscard]] bool takes_depth() const { return takes_depth_; }

    /// It is null if the runtime does not say what the lenses hide.
    [[nodiscard]] PFN_xrGetVisibilityMaskKHR get_mask() const { return get_mask_; }

    /// The runtime's name and version.
    [[nodiscard]] std::string name() const;
    [[nodiscard]] std::string headset_name() const;

    /// Makes Vulkan's objects through the runtime, on the GPU that the headset is plugged into. The
    /// result refers to this object, and must not outlive it.
    [[nodiscard]] VulkanMaker vulkan_maker() const;

private:
    bool takes_depth_;
    Owned<XrInstance> instance_;
    Owned<XrDebugUtilsMessengerEXT> messenger_{nullptr, nullptr};
    PFN_xrGetVisibilityMaskKHR get_mask_ = nullptr;
    XrSystemId headset_ = XR_NULL_SYSTEM_ID;
};

}  // namespace wend
