#pragma once

#include "wend/walk/aiming.h"

#include "tools/drags.h"

namespace wend {

/// How the 3D view maps to the screen just now.
struct Viewport {
    View view;
    glm::vec2 size;
    float reach;  ///< The metres that `handle_reach` pixels span, where the view is aimed.

    [[nodiscard]] glm::vec3 ray_through(glm::vec2 pixel) const { return view.ray(pixel / size); }
    /// Returns nothing for a point that is behind the eye.
    [[nodiscard]] std::optional<glm::vec2> pixel_of(glm::vec3 point) const;
    [[nodiscard]] float metres_a_pixel_at(glm::vec3 point) const {
        return glm::distance(point, view.eye) * (view.frustum.up - view.frustum.down) / size.y;
    }
};

/// Turns the pointer in the 3D view into points on the map, so that the plan's tools work there
/// too.
class SceneTools {
public:
    explicit SceneTools(EditorContext& context) : context_(context) {}

    void press(const Viewport& viewport, glm::vec2 pixel);
    void move(const Viewport& viewport, glm::vec2 pixel);
    void release();
    /// Returns whether there was a drag to cancel.
    bool cancel() { return std::exchange(drag_, nullptr) != nullptr; }
    [[nodiscard]] const Drag* drag() const { return drag_.get(); }

private:
    /// What the pointer took hold of.
    struct Hold {
        glm::vec2 at;                ///< It is given to the tool.
        std::optional<float> level;  ///< The pointer moves in this plane, or else over the ground.
    };

    [[nodiscard]] std::optional<Hold> hold_at(const Viewport& viewport, glm::vec2 pixel) const;
    [[nodiscard]] std::optional<glm::vec2> under(const Viewport& viewport, glm::vec2 pixel) const;

    EditorContext& context_;
    std::unique_ptr<Drag> drag_;
    /// It is the world as it was at the press, so that a drag does not chase its own result.
    std::shared_ptr<const World> world_;
    std::optional<float> level_;
    glm::vec2 offset_{0.0F};
};

/// Returns the wall or the opening that a click with Edit would change.
[[nodiscard]] std::optional<Toggle> toggle_at(const World& world, const Viewport& viewport,
                                              glm::vec2 pixel);

}  // namespace wend
