#pragma once

#include "wend/scene/gizmos.h"

#include "view3d/scene_tools.h"

namespace wend {

/// A handle in the 3D view. It stands over the place where the plan has the same one.
struct Knob {
    glm::vec3 foot;
    float radius;
    Colour colour;
    QString hint;

    [[nodiscard]] glm::vec3 head() const {
        return foot + glm::vec3(0.0F, knob_height * radius, 0.0F);
    }
};

/// Returns the knobs of the pins, and of whatever is selected. A walker sees none.
[[nodiscard]] std::vector<Knob> knobs_of(const EditorContext& context, const World& world,
                                         const Viewport& viewport);

/// Returns the knob that is under the pointer.
[[nodiscard]] std::optional<Knob> knob_at(const EditorContext& context, const World& world,
                                          const Viewport& viewport, glm::vec2 pixel);

}  // namespace wend
