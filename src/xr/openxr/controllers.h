#pragma once

#include <array>

#include "interaction/hands.h"
#include "openxr/session.h"

namespace wend {

/// The wearer's two hands, whatever make of controller is in them.
class Controllers {
public:
    /// Each action exists on both hands.
    enum class Action : std::uint8_t {
        aim,
        stick,
        pad,
        pad_press,
        trigger,
        squeeze,
        menu,
        select,
        button,
        pulse
    };

    /// A session accepts bindings only once, so it can have only one `Controllers`.
    Controllers(const Runtime& runtime, const Session& session);

    /// The inputs are at rest while a controller sleeps, or while the runtime's own menu is open.
    /// `head` is in the room's coordinates.
    [[nodiscard]] Hands read(XrTime time, const Pose& head) const;

    /// Gives the right hand a short pulse, with a `strength` from 0 to 1.
    void vibrate(float strength) const;

private:
    [[nodiscard]] XrActionStateGetInfo state_query(Action action, std::size_t hand) const;
    [[nodiscard]] XrActionStateBoolean button(Action action, std::size_t hand) const;
    [[nodiscard]] glm::vec2 stick(std::size_t hand) const;
    [[nodiscard]] std::optional<Pose> pose(std::size_t hand, XrTime time) const;

    const Session& session_;
    std::array<XrPath, 2> hands_;
    Owned<XrActionSet> action_set_;
    std::vector<XrAction> actions_;  ///< The set owns them.
    std::vector<Owned<XrSpace>> aims_;
};

[[nodiscard]] inline Pose pose_of(const XrPosef& pose) {
    const auto [turn, place] = pose;
    return {{place.x, place.y, place.z}, {turn.w, turn.x, turn.y, turn.z}};
}

}  // namespace wend
