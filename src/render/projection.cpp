#include "projection.h"

#include <algorithm>
#include <array>

namespace wend {

glm::mat4 clip_from_sight(const View& view) {
    const auto [left, right, down, up] = view.frustum;
    const float width = right - left;
    const float height = up - down;
    glm::mat4 projection(0.0F);
    projection[0].x = 2.0F / width;
    projection[1].y = -2.0F / height;  // Vulkan's Y runs down.
    projection[2] = {(right + left) / width, -(up + down) / height, 0.0F, -1.0F};
    projection[3].z = View::nearest;
    return projection * glm::mat4_cast(glm::conjugate(view.orientation));
}

PartBox::PartBox(const Part& part)
    : axes(part.transform),
      centre(part.transform * glm::vec4((part.mesh->low + part.mesh->high) / 2.0F, 1.0F)),
      half_size((part.mesh->high - part.mesh->low) / 2.0F) {}

float PartBox::reach(glm::vec3 direction) const {
    return glm::dot(glm::abs(direction * axes), half_size);
}

float PartBox::distance_to(glm::vec3 point) const {
    return glm::length(glm::max(glm::abs((point - centre) * axes) - half_size, 0.0F));
}

bool PartBox::may_be_seen(const View& view) const {
    const auto [left, right, down, up] = view.frustum;
    const std::array<glm::vec3, 4> inward_normals{
        {{1.0F, 0.0F, left}, {-1.0F, 0.0F, -right}, {0.0F, 1.0F, down}, {0.0F, -1.0F, -up}}};
    return std::ranges::all_of(inward_normals, [&](glm::vec3 normal) {
        const glm::vec3 inward = view.orientation * normal;
        return glm::dot(centre - view.eye, inward) + reach(inward) >= 0.0F;
    });
}

}  // namespace wend
