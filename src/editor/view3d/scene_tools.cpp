#include "view3d/scene_tools.h"

#include "view3d/knobs.h"

namespace wend {
namespace {

/// A hand's aim reaches only so far, so this returns a place on the ray that is near what it meets.
glm::vec3 short_of(glm::vec3 hit, glm::vec3 eye) {
    constexpr float metres = 20.0F;
    return glm::mix(hit, eye, metres / std::max(glm::distance(hit, eye), metres));
}

}  // namespace

std::optional<glm::vec2> Viewport::pixel_of(glm::vec3 point) const {
    const glm::vec3 seen = glm::inverse(view.orientation) * (point - view.eye);
    const Frustum& frustum = view.frustum;
    if (seen.z >= 0.0F) {
        return std::nullopt;
    }
    return size * (glm::vec2(seen) / -seen.z - glm::vec2(frustum.left, frustum.up)) /
           glm::vec2(frustum.right - frustum.left, frustum.down - frustum.up);
}

std::optional<Toggle> toggle_at(const World& world, const Viewport& viewport, glm::vec2 pixel) {
    const glm::vec3 ray = viewport.ray_through(pixel);
    const std::optional<glm::vec3> hit = first_hit(world, viewport.view.eye, ray);
    return hit ? toggle_along(world, short_of(*hit, viewport.view.eye), ray) : std::nullopt;
}

std::optional<SceneTools::Hold> SceneTools::hold_at(const Viewport& viewport,
                                                    glm::vec2 pixel) const {
    if (const std::optional<Knob> knob = knob_at(context_, *world_, viewport, pixel)) {
        return Hold{plan_of(knob->foot), knob->head().y};
    }
    const glm::vec3 ray = viewport.ray_through(pixel);
    const std::optional<glm::vec3> hit = first_hit(*world_, viewport.view.eye, ray);
    if (!hit) {
        return std::nullopt;
    }

    const Tool tool = context_.view_state().tool;
    if (const PlacedProp* const prop =
            tool == Tool::select ? prop_along(*world_, short_of(*hit, viewport.view.eye), ray)
                                 : nullptr) {
        return Hold{world_->props->outline_of(*prop).centre(),
                    prop->at.y + world_->props->height_of(*prop) / 2.0F};
    }
    if (const auto toggle =
            tool == Tool::edit ? toggle_at(*world_, viewport, pixel) : std::nullopt) {
        const Maze& maze = world_->find(toggle->maze)->maze;
        return Hold{maze.has_cells()
                        ? maze.placement.to_map(toggle->stroke.points.front() * pitch_of(maze))
                        : plan_of(toggle->hit),
                    toggle->hit.y};
    }
    const bool is_on_a_wall = hit->y > world_->ground().height_at(plan_of(*hit)) + 0.2F;
    return Hold{plan_of(*hit),
                is_on_a_wall && tool != Tool::brush ? std::optional(hit->y) : std::nullopt};
}

std::optional<glm::vec2> SceneTools::under(const Viewport& viewport, glm::vec2 pixel) const {
    const glm::vec3 eye = viewport.view.eye;
    const glm::vec3 ray = viewport.ray_through(pixel);
    if (!level_) {
        const std::optional<glm::vec3> hit = world_->ground().hit(eye, ray);
        return hit ? std::optional(plan_of(*hit)) : std::nullopt;
    }
    // Toward the horizon a pixel would span the map.
    constexpr float flattest = 0.02F;
    const float distance = (*level_ - eye.y) / ray.y;
    return std::abs(ray.y) > flattest && distance > 0.0F
               ? std::optional(plan_of(eye + distance * ray))
               : std::nullopt;
}

void SceneTools::press(const Viewport& viewport, glm::vec2 pixel) {
    world_ = context_.builder.staged().world;
    const std::optional<Hold> hold = hold_at(viewport, pixel);
    if (!hold) {
        return;
    }
    level_ = hold->level;
    offset_ = hold->at - under(viewport, pixel).value_or(hold->at);
    drag_ = begin_drag(context_, hold->at, viewport.reach);
}

void SceneTools::move(const Viewport& viewport, glm::vec2 pixel) {
    if (const std::optional<glm::vec2> point = under(viewport, pixel)) {
        drag_->update(*point + offset_);
    }
}

void SceneTools::release() {
    std::exchange(drag_, nullptr)->finish();
    world_.reset();
}

}  // namespace wend
