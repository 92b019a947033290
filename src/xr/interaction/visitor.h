#pragma once

#include "wend/walk/aiming.h"
#include "wend/walk/walk_record.h"
#include "wend/xr/visit.h"

#include "interaction/overlay_meshes.h"
#include "interaction/prop_tool.h"
#include "interaction/tracking_rig.h"
#include "interaction/wrist_menu.h"

namespace wend {

/// What to show and do in response to one frame's input.
struct InputResponse {
    Guides guides;
    WalkEvent event = WalkEvent::none;
    float vibration = 0.0F;  ///< How hard the right controller is to pulse, from 0 to 1.
    bool leaves = false;
};

/// Does what the wearer's head and hands ask. It knows nothing of OpenXR.
class Visitor {
public:
    static constexpr float turn_degrees = 30.0F;

    /// `options` must outlive it.
    Visitor(const VisitOptions& options, bool knows_floor);

    /// Takes in one frame, `seconds` after the last. `head` is in the room.
    [[nodiscard]] InputResponse advance(const std::shared_ptr<const World>& world, const Pose& head,
                                        const Hands& hands, float seconds);

    [[nodiscard]] const TrackingRig& rig() const { return rig_; }
    void recentre() { rig_.recentre(); }
    void measure_again() { rig_.measure_again(); }

private:
    /// Adds the hands, the fades and the plinth to the response, once the input has been acted on.
    void fill_guides(const Hands& hands);

    void steer(const Hands& hands, float seconds);
    void aim_jump(const Hands& hands, float push);
    void jump_to(const Body& body);
    void switch_size();

    /// Returns whether the menu is open, in which case the right hand points only at that.
    bool use_menu(const Pose& head, const Hands& hands, bool pulled);
    void use_prop_tool(const Pose& wrist, const Pose& head, const PropTool::Input& input);
    void point_at_model(const Pose& hand, bool pulled);
    void point_at_wall(const Pose& hand, bool pulled);
    void choose(WristMenu::Item item);

    const VisitOptions& options_;
    TrackingRig rig_;
    OverlayMeshes overlay_meshes_;
    WristMenu menu_;
    std::optional<PropTool> prop_tool_;  ///< It is there while props are being placed.

    Movement movement_;
    bool shows_solution_ = false;
    bool was_solution_wanted_ = false;
    bool shows_menu_ = false;
    bool is_at_goal_ = false;
    float blink_ = 0.0F;
    float vignette_ = 0.0F;
    EdgeTrigger jump_;
    EdgeTrigger turn_;
    EdgeTrigger trigger_;
    EdgeTrigger squeeze_;
    EdgeTrigger menu_button_;
    std::optional<Body> landing_;
    std::optional<WristMenu::Item> lit_item_;

    // Meshes are kept for as long as the world and the stroke that they were made for.
    std::shared_ptr<const World> world_;
    std::shared_ptr<const Mesh> plinth_;
    std::shared_ptr<const Mesh> highlight_;
    std::optional<Toggle> highlighted_;

    InputResponse response_;  ///< This is filled in during `advance`.
};

}  // namespace wend
