#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "openxr/runtime.h"

namespace wend {

inline constexpr XrViewConfigurationType two_eyes = XR_VIEW_CONFIGURATION_TYPE_PRIMARY_STEREO;

/// Owns an OpenXR session, times its frames, and holds the reference space of the tracked room.
class Session {
public:
    enum class Phase : std::uint8_t {
        waiting,  ///< The runtime wants no frames at present.
        running,
        over,  ///< The wearer has left.
    };

    struct Frame {
        XrTime time;  ///< When it will be seen, in nanoseconds.
        XrDuration period;
        bool recentred;  ///< The room has new axes since the last frame.

        /// Whether the session has gained the focus, as when the headset is put on, or the wearer
        /// has recentred. Either is the time to measure their height.
        bool may_be_newly_worn;

        /// It is empty if the frame will not be seen, or if tracking is lost.
        std::optional<std::array<XrView, 2>> eyes;
    };

    Session(const Runtime& runtime, const VulkanHandles& vulkan);

    [[nodiscard]] XrSession handle() const { return handle_.get(); }
    [[nodiscard]] XrSpace room() const { return room_.get(); }

    /// If this is false, the room's origin is wherever the head was when the runtime began.
    [[nodiscard]] bool knows_floor() const { return room_type_ == XR_REFERENCE_SPACE_TYPE_STAGE; }

    /// Returns what the lenses hide, as `Guides::hidden_area` describes it.
    [[nodiscard]] const std::shared_ptr<const Mesh>& hidden_area() const { return hidden_area_; }

    /// Answers the runtime's events. Throws a Failure if the runtime is going away.
    [[nodiscard]] Phase poll();

    /// Waits until it is time to draw. Every frame must be ended, with or without a picture.
    [[nodiscard]] Frame begin_frame();
    void end_frame(const Frame& frame, const XrCompositionLayerProjection* picture) const;

private:
    void enter(XrSessionState state);
    [[nodiscard]] std::optional<std::array<XrView, 2>> locate_eyes(XrTime time) const;

    XrInstance instance_;
    Owned<XrSession> handle_;
    XrReferenceSpaceType room_type_;
    Owned<XrSpace> room_;
    PFN_xrGetVisibilityMaskKHR get_mask_;
    std::shared_ptr<const Mesh> hidden_area_;
    Phase phase_ = Phase::waiting;
    std::optional<XrTime> recentring_at_;
    std::optional<XrTime> measuring_at_;
};

}  // namespace wend
