#pragma once

#include <span>

#include "wend/scene/scene.h"

#include "interaction/hands.h"

namespace wend {

/// A beam from the hand is this thick, in the room's metres.
inline constexpr float beam_thickness = 0.004F;

/// A beam that meets nothing is this long, in the room's metres.
inline constexpr float idle_beam_length = 0.6F;

/// The meshes that a visit shows besides the landscape, and how each is placed.
class OverlayMeshes {
public:
    explicit OverlayMeshes(bool is_test);

    /// Shows each controller. With `labelled`, each of its controls has a label.
    void show_hands(std::vector<Part>& gizmos, const Hands& hands,
                    const glm::mat4& landscape_from_room, bool labelled) const;

    /// Shows above a controller that a maze has no way to its goal.
    void show_warning(std::vector<Part>& gizmos, const Pose& hand,
                      const glm::mat4& landscape_from_room) const;

    // These take the landscape's metres. They draw in green if `is_good`, and otherwise in red.
    void show_line(std::vector<Part>& gizmos, std::span<const glm::vec3> points, float thickness,
                   bool is_good) const;
    void show_ring(std::vector<Part>& gizmos, glm::vec3 centre, float radius, bool is_good) const;

private:
    using SharedMesh = std::shared_ptr<const Mesh>;
    using Labels = std::array<std::vector<SharedMesh>, 2>;  ///< Left and right.

    SharedMesh controller_;
    SharedMesh warning_;
    std::array<SharedMesh, 2> beams_;
    std::array<SharedMesh, 2> rings_;
    Labels usual_labels_;
    Labels simple_labels_;
};

}  // namespace wend
