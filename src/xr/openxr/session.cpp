#include "openxr/session.h"

#include <algorithm>
#include <functional>
#include <utility>

#include "openxr/visibility_mask.h"

namespace wend {
namespace {

Owned<XrSession> make_session(const Runtime& runtime, const VulkanHandles& vulkan) {
    const XrGraphicsBindingVulkan2KHR binding{.type = XR_TYPE_GRAPHICS_BINDING_VULKAN2_KHR,
                                              .instance = vulkan.instance,
                                              .physicalDevice = vulkan.physical_device,
                                              .device = vulkan.device,
                                              .queueFamilyIndex = vulkan.queue_family};
    const XrSessionCreateInfo info{
        .type = XR_TYPE_SESSION_CREATE_INFO, .next = &binding, .systemId = runtime.headset()};
    XrSession session = XR_NULL_HANDLE;
    check(xrCreateSession(runtime.instance(), &info, &session), "open a session");
    return {session, xrDestroySession};
}

XrReferenceSpaceType best_room_type(XrSession session) {
    const auto offered = enumerate(XR_REFERENCE_SPACE_TYPE_LOCAL, "list its spaces",
                                   std::bind_front(xrEnumerateReferenceSpaces, session));
    return std::ranges::count(offered, XR_REFERENCE_SPACE_TYPE_STAGE) > 0
               ? XR_REFERENCE_SPACE_TYPE_STAGE
               : XR_REFERENCE_SPACE_TYPE_LOCAL;
}

Owned<XrSpace> make_room(XrSession session, XrReferenceSpaceType type) {
    const XrReferenceSpaceCreateInfo info{.type = XR_TYPE_REFERENCE_SPACE_CREATE_INFO,
                                          .referenceSpaceType = type,
                                          .poseInReferenceSpace = {.orientation = {.w = 1.0F}}};
    XrSpace space = XR_NULL_HANDLE;
    check(xrCreateReferenceSpace(session, &info, &space), "track the room");
    return {space, xrDestroySpace};
}

}  // namespace

Session::Session(const Runtime& runtime, const VulkanHandles& vulkan)
    : instance_(runtime.instance()),
      handle_(make_session(runtime, vulkan)),
      room_type_(best_room_type(handle())),
      room_(make_room(handle(), room_type_)),
      get_mask_(runtime.get_mask()) {}

Session::Phase Session::poll() {
    while (true) {
        XrEventDataBuffer event{.type = XR_TYPE_EVENT_DATA_BUFFER};
        const XrResult result = xrPollEvent(instance_, &event);
        check(result, "deliver its events");
        if (result == XR_EVENT_UNAVAILABLE) {
            return phase_;
        }
        if (event.type == XR_TYPE_EVENT_DATA_INSTANCE_LOSS_PENDING) {
            throw headset_lost();
        }
        if (event.type == XR_TYPE_EVENT_DATA_SESSION_STATE_CHANGED) {
            enter(reinterpret_cast<const XrEventDataSessionStateChanged*>(&event)->state);
        } else if (event.type == XR_TYPE_EVENT_DATA_VISIBILITY_MASK_CHANGED_KHR) {
            hidden_area_ = hidden_area_of(handle(), get_mask_);
        } else if (event.type == XR_TYPE_EVENT_DATA_REFERENCE_SPACE_CHANGE_PENDING) {
            const auto* change =
                reinterpret_cast<const XrEventDataReferenceSpaceChangePending*>(&event);
            // Recentring moves the local space, and most runtimes leave the stage where it is.
            measuring_at_ = change->changeTime;
            if (change->referenceSpaceType == room_type_) {
                recentring_at_ = change->changeTime;
            }
        }
    }
}

void Session::enter(XrSessionState state) {
    const XrSessionBeginInfo begin{.type = XR_TYPE_SESSION_BEGIN_INFO,
                                   .primaryViewConfigurationType = two_eyes};
    switch (state) {
    case XR_SESSION_STATE_READY:
        check(xrBeginSession(handle(), &begin), "begin the session");
        hidden_area_ = hidden_area_of(handle(), get_mask_);
        phase_ = Phase::running;
        break;
    case XR_SESSION_STATE_FOCUSED:
        measuring_at_ = 0;
        break;
    case XR_SESSION_STATE_STOPPING:
        check(xrEndSession(handle()), "end the session");
        phase_ = Phase::waiting;
        break;
    case XR_SESSION_STATE_EXITING:
        phase_ = Phase::over;
        break;
    case XR_SESSION_STATE_LOSS_PENDING:
        throw headset_lost();
    default:
        break;
    }
}

Session::Frame Session::begin_frame() {
    XrFrameState state{.type = XR_TYPE_FRAME_STATE};
    check(xrWaitFrame(handle(), nullptr, &state), "time a frame");
    check(xrBeginFrame(handle(), nullptr), "begin a frame");

    const XrTime time = state.predictedDisplayTime;
    const auto take_if_due = [time](std::optional<XrTime>& due) {
        return due && *due <= time && std::exchange(due, std::nullopt);
    };
    return {time, state.predictedDisplayPeriod, take_if_due(recentring_at_),
            take_if_due(measuring_at_),
            state.shouldRender == XR_TRUE ? locate_eyes(time) : std::nullopt};
}

std::optional<std::array<XrView, 2>> Session::locate_eyes(XrTime time) const {
    const XrViewLocateInfo info{.type = XR_TYPE_VIEW_LOCATE_INFO,
                                .viewConfigurationType = two_eyes,
                                .displayTime = time,
                                .space = room()};
    XrViewState state{.type = XR_TYPE_VIEW_STATE};
    std::array<XrView, 2> eyes{{{.type = XR_TYPE_VIEW}, {.type = XR_TYPE_VIEW}}};
    std::uint32_t count = 0;
    check(xrLocateViews(handle(), &info, &state, eyes.size(), &count, eyes.data()),
          "track the head");

    const XrViewStateFlags valid =
        XR_VIEW_STATE_POSITION_VALID_BIT | XR_VIEW_STATE_ORIENTATION_VALID_BIT;
    return (state.viewStateFlags & valid) == valid ? std::optional(eyes) : std::nullopt;
}

void Session::end_frame(const Frame& frame, const XrCompositionLayerProjection* picture) const {
    const auto* layer = reinterpret_cast<const XrCompositionLayerBaseHeader*>(picture);
    const XrFrameEndInfo info{.type = XR_TYPE_FRAME_END_INFO,
                              .displayTime = frame.time,
                              .environmentBlendMode = XR_ENVIRONMENT_BLEND_MODE_OPAQUE,
                              .layerCount = picture ? 1U : 0U,
                              .layers = picture ? &layer : nullptr};
    check(xrEndFrame(handle(), &info), "show a frame");
}

}  // namespace wend
