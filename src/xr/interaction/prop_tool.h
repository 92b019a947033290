#pragma once

#include "wend/xr/visit.h"

#include "interaction/overlay_meshes.h"
#include "interaction/prop_palette.h"
#include "interaction/tracking_rig.h"

namespace wend {

/// Lets the wearer place, move, turn, scale, copy and remove props.
class PropTool {
public:
    /// What the right hand does in one frame. Its pose is in the room.
    struct Input {
        Pose hand;
        glm::vec2 stick;
        bool pulled;
        bool gripped;
        float seconds;
    };

    enum class Outcome : std::uint8_t { nothing, acted, closed };

    /// All but `world` must outlive it.
    PropTool(const World& world, const EditCallbacks& editing, const TrackingRig& rig,
             const OverlayMeshes& overlay_meshes);

    void place_palette(const Pose& wrist, const Pose& head) { palette_.place(wrist, head); }
    [[nodiscard]] Outcome advance(const World& world, const Input& input,
                                  std::vector<Part>& gizmos);

    /// The right stick then works on the prop, and moves nobody.
    [[nodiscard]] bool is_carrying() const { return carried_.has_value(); }

private:
    struct Carried {
        Prop prop;
        std::optional<PropHandle> taken;  ///< What it was, if it was picked up.
    };

    [[nodiscard]] Outcome choose(const PropPalette::Pointing& pointing);
    [[nodiscard]] Outcome carry(const World& world, const Input& input, std::vector<Part>& gizmos);
    [[nodiscard]] Outcome seek(const World& world, const Input& input, std::vector<Part>& gizmos);
    void show_beam(std::vector<Part>& gizmos, glm::vec3 from, glm::vec3 to, bool is_good) const;

    const EditCallbacks& editing_;
    const TrackingRig& rig_;
    const OverlayMeshes& overlay_meshes_;
    PropPalette palette_;
    std::optional<Carried> carried_;
};

}  // namespace wend
