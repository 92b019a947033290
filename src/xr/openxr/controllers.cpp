#include "openxr/controllers.h"

#include <string>

namespace wend {
namespace {

using Action = Controllers::Action;

constexpr std::size_t left_hand = 0;
constexpr std::size_t right_hand = 1;
constexpr std::array<std::string_view, 2> hand_paths{"/user/hand/left", "/user/hand/right"};

struct ActionSpec {
    XrActionType type;
    std::string_view name;
    std::string_view label;
};

/// These are in the order of `Action`.
constexpr std::array<ActionSpec, 10> action_specs{{
    {XR_ACTION_TYPE_POSE_INPUT, "aim", "Point"},
    {XR_ACTION_TYPE_VECTOR2F_INPUT, "stick", "Move and turn"},
    {XR_ACTION_TYPE_VECTOR2F_INPUT, "pad", "Move and turn, by a pad"},
    {XR_ACTION_TYPE_BOOLEAN_INPUT, "pad_press", "Press the pad"},
    {XR_ACTION_TYPE_BOOLEAN_INPUT, "trigger", "Edit or choose"},
    {XR_ACTION_TYPE_BOOLEAN_INPUT, "squeeze", "Model or life size"},
    {XR_ACTION_TYPE_BOOLEAN_INPUT, "menu", "Menu"},
    {XR_ACTION_TYPE_BOOLEAN_INPUT, "select", "Choose (left) or go (right)"},
    {XR_ACTION_TYPE_BOOLEAN_INPUT, "button", "Menu (left) or turn (right)"},
    {XR_ACTION_TYPE_VIBRATION_OUTPUT, "pulse", "Tick"},
}};

struct Binding {
    Action action;
    std::string_view input;
    bool is_left_only = false;
};

struct InteractionProfile {
    std::string_view profile;

    /// The aim and the pulse are left out, because every profile has them.
    std::vector<Binding> bindings;
};

std::vector<InteractionProfile> interaction_profiles() {
    const Binding stick{Action::stick, "thumbstick"};
    const Binding trigger{Action::trigger, "trigger/value"};
    const Binding menu{Action::menu, "menu/click"};
    const Binding grip_button{Action::squeeze, "squeeze/click"};
    return {
        {"oculus/touch_controller",
         {stick,
          trigger,
          {Action::squeeze, "squeeze/value"},
          {Action::menu, "menu/click", true},
          {Action::menu, "y/click", true}}},
        // Merely holding an Index controller gives its squeeze a value.
        {"valve/index_controller",
         {stick, trigger, {Action::squeeze, "squeeze/force"}, {Action::menu, "b/click"}}},
        {"microsoft/motion_controller", {stick, trigger, grip_button, menu}},
        {"htc/vive_controller",
         {{Action::pad, "trackpad"},
          {Action::pad_press, "trackpad/click"},
          trigger,
          grip_button,
          menu}},
        {"khr/simple_controller",
         {{Action::select, "select/click"}, {Action::button, "menu/click"}}},
    };
}

XrPath path(XrInstance instance, std::string_view text) {
    XrPath result = XR_NULL_PATH;
    check(xrStringToPath(instance, std::string(text).c_str(), &result), "name a control");
    return result;
}

Owned<XrActionSet> make_action_set(XrInstance instance) {
    const XrActionSetCreateInfo info{.type = XR_TYPE_ACTION_SET_CREATE_INFO,
                                     .actionSetName = "visiting",
                                     .localizedActionSetName = "Visiting"};
    XrActionSet set = XR_NULL_HANDLE;
    check(xrCreateActionSet(instance, &info, &set), "set up the controllers");
    return {set, xrDestroyActionSet};
}

XrAction make_action(XrActionSet set, const ActionSpec& spec, const std::array<XrPath, 2>& hands) {
    XrActionCreateInfo info{.type = XR_TYPE_ACTION_CREATE_INFO,
                            .actionType = spec.type,
                            .countSubactionPaths = 2,
                            .subactionPaths = hands.data()};
    spec.name.copy(info.actionName, sizeof info.actionName - 1);
    spec.label.copy(info.localizedActionName, sizeof info.localizedActionName - 1);
    XrAction action = XR_NULL_HANDLE;
    check(xrCreateAction(set, &info, &action), "set up a control");
    return action;
}

void suggest(XrInstance instance, const InteractionProfile& controller,
             std::span<const XrAction> actions) {
    std::vector<XrActionSuggestedBinding> bindings;
    for (const std::size_t hand : {left_hand, right_hand}) {
        const auto bind = [&](Action action, std::string_view kind, std::string_view control) {
            bindings.push_back(
                {actions[static_cast<std::size_t>(action)],
                 path(instance, fmt::format("{}/{}/{}", hand_paths.at(hand), kind, control))});
        };
        bind(Action::aim, "input", "aim/pose");
        bind(Action::pulse, "output", "haptic");
        for (const auto& [action, input, is_left_only] : controller.bindings) {
            if (hand == left_hand || !is_left_only) {
                bind(action, "input", input);
            }
        }
    }
    const XrInteractionProfileSuggestedBinding suggestion{
        .type = XR_TYPE_INTERACTION_PROFILE_SUGGESTED_BINDING,
        .interactionProfile =
            path(instance, fmt::format("/interaction_profiles/{}", controller.profile)),
        .countSuggestedBindings = static_cast<std::uint32_t>(bindings.size()),
        .suggestedBindings = bindings.data()};
    check(xrSuggestInteractionProfileBindings(instance, &suggestion),
          fmt::format("bind {}", controller.profile));
}

}  // namespace

Controllers::Controllers(const Runtime& runtime, const Session& session)
    : session_(session),
      hands_{path(runtime.instance(), hand_paths[left_hand]),
             path(runtime.instance(), hand_paths[right_hand])},
      action_set_(make_action_set(runtime.instance())) {
    for (const ActionSpec& spec : action_specs) {
        actions_.push_back(make_action(action_set_.get(), spec, hands_));
    }
    for (const InteractionProfile& controller : interaction_profiles()) {
        suggest(runtime.instance(), controller, actions_);
    }
    for (const std::size_t hand : {left_hand, right_hand}) {
        const XrActionSpaceCreateInfo info{.type = XR_TYPE_ACTION_SPACE_CREATE_INFO,
                                           .action = state_query(Action::aim, hand).action,
                                           .subactionPath = hands_.at(hand),
                                           .poseInActionSpace = {.orientation = {.w = 1.0F}}};
        XrSpace space = XR_NULL_HANDLE;
        check(xrCreateActionSpace(session.handle(), &info, &space), "track a controller");
        aims_.emplace_back(space, xrDestroySpace);
    }
    XrActionSet set = action_set_.get();
    const XrSessionActionSetsAttachInfo info{
        .type = XR_TYPE_SESSION_ACTION_SETS_ATTACH_INFO, .countActionSets = 1, .actionSets = &set};
    check(xrAttachSessionActionSets(session.handle(), &info), "attach the controllers");
}

XrActionStateGetInfo Controllers::state_query(Action action, std::size_t hand) const {
    return {.type = XR_TYPE_ACTION_STATE_GET_INFO,
            .action = actions_[static_cast<std::size_t>(action)],
            .subactionPath = hands_.at(hand)};
}

XrActionStateBoolean Controllers::button(Action action, std::size_t hand) const {
    const XrActionStateGetInfo which = state_query(action, hand);
    XrActionStateBoolean state{.type = XR_TYPE_ACTION_STATE_BOOLEAN};
    check(xrGetActionStateBoolean(session_.handle(), &which, &state), "read a button");
    return state;
}

glm::vec2 Controllers::stick(std::size_t hand) const {
    // A thumb rests on a trackpad, so the pad counts only while it is pressed.
    const bool is_pad = button(Action::pad_press, hand).currentState == XR_TRUE;
    const XrActionStateGetInfo which = state_query(is_pad ? Action::pad : Action::stick, hand);
    XrActionStateVector2f state{.type = XR_TYPE_ACTION_STATE_VECTOR2F};
    check(xrGetActionStateVector2f(session_.handle(), &which, &state), "read a stick");
    const glm::vec2 lean(state.currentState.x, state.currentState.y);
    return is_pad ? lean / std::max(glm::length(lean), 0.4F) : lean;
}

std::optional<Pose> Controllers::pose(std::size_t hand, XrTime time) const {
    const XrActionStateGetInfo which = state_query(Action::aim, hand);
    XrActionStatePose state{.type = XR_TYPE_ACTION_STATE_POSE};
    check(xrGetActionStatePose(session_.handle(), &which, &state), "find a controller");
    XrSpaceLocation location{.type = XR_TYPE_SPACE_LOCATION};
    check(xrLocateSpace(aims_[hand].get(), session_.room(), time, &location), "track a controller");
    const XrSpaceLocationFlags valid =
        XR_SPACE_LOCATION_POSITION_VALID_BIT | XR_SPACE_LOCATION_ORIENTATION_VALID_BIT;
    return state.isActive == XR_TRUE && (location.locationFlags & valid) == valid
               ? std::optional(pose_of(location.pose))
               : std::nullopt;
}

Hands Controllers::read(XrTime time, const Pose& head) const {
    const XrActiveActionSet active{.actionSet = action_set_.get()};
    const XrActionsSyncInfo info{
        .type = XR_TYPE_ACTIONS_SYNC_INFO, .countActiveActionSets = 1, .activeActionSets = &active};
    check(xrSyncActions(session_.handle(), &info), "read the controllers");

    const auto is_down = [&](Action action, std::size_t hand) {
        return button(action, hand).currentState == XR_TRUE;
    };
    Hands hands{
        .left = pose(left_hand, time),
        .right = pose(right_hand, time),
        .left_stick = stick(left_hand),
        .right_stick = stick(right_hand),
        .trigger = is_down(Action::trigger, right_hand) || is_down(Action::select, left_hand),
        .squeeze = is_down(Action::squeeze, left_hand) || is_down(Action::squeeze, right_hand),
        .menu = is_down(Action::menu, left_hand) || is_down(Action::menu, right_hand) ||
                is_down(Action::button, left_hand),
        .is_simple = button(Action::select, right_hand).isActive == XR_TRUE};
    if (is_down(Action::select, right_hand)) {
        hands.right_stick = {0.0F, 1.0F};
    } else if (is_down(Action::button, right_hand) && hands.right) {
        // The button turns toward the side that the controller points to.
        hands.right_stick = {
            std::copysign(1.0F, (glm::inverse(head.orientation) * hands.right->forward()).x), 0.0F};
    }
    return hands;
}

void Controllers::vibrate(float strength) const {
    constexpr XrDuration nanoseconds = 25'000'000;
    const XrHapticActionInfo which{.type = XR_TYPE_HAPTIC_ACTION_INFO,
                                   .action = state_query(Action::pulse, right_hand).action,
                                   .subactionPath = hands_[right_hand]};
    const XrHapticVibration pulse{.type = XR_TYPE_HAPTIC_VIBRATION,
                                  .duration = nanoseconds,
                                  .frequency = XR_FREQUENCY_UNSPECIFIED,
                                  .amplitude = strength};
    check(xrApplyHapticFeedback(session_.handle(), &which,
                                reinterpret_cast<const XrHapticBaseHeader*>(&pulse)),
          "pulse a controller");
}

}  // namespace wend
