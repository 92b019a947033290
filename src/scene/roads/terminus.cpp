#include "roads/terminus.h"

#include "wend/scene/draping.h"

#include "roads/road_parts.h"

namespace wend {
namespace {

constexpr int rim_steps = 12;
constexpr int cap_rings = 4;

std::uint32_t add_plain(Mesh& mesh, glm::vec2 point, float height) {
    return mesh.add(
        {.position = {point.x, height, point.y}, .colour = untinted, .uv = {0.0F, no_line}});
}

}  // namespace

glm::vec2 Terminus::on_rim(int step, float radius) const {
    const glm::vec2 round = direction_at(0.5F * static_cast<float>(step) / rim_steps);
    return end.on_map() + radius * (quarter_turn(outward) * round.x + outward * round.y);
}

float Terminus::paved_at(glm::vec2 point) const {
    return end.height_at(point) + hump_at(way, end, ground, point);
}

void Terminus::add_cap(MaterialMeshes& meshes) const {
    Mesh& paving = meshes[paving_material_of(way)];
    // Its middle is tucked under the road, so that no crack shows between them.
    const glm::vec2 tucked = end.on_map() - 0.3F * outward;
    const std::uint32_t middle = add_plain(paving, tucked, paved_at(tucked) - 0.01F);
    for (int step = 0; step <= rim_steps; ++step) {
        for (int ring = 1; ring <= cap_rings; ++ring) {
            const glm::vec2 point =
                on_rim(step, way.section.half() * static_cast<float>(ring) / cap_rings);
            const std::uint32_t last = add_plain(paving, point, paved_at(point));
            if (step > 0 && ring == 1) {
                paving.add_triangle(middle, last - cap_rings, last);
            } else if (step > 0) {
                paving.add_quad(last - cap_rings - 1, last - cap_rings, last, last - 1);
            }
        }
    }
}

void Terminus::add_verge(MaterialMeshes& meshes) const {
    Mesh& verge = meshes[MaterialId::gravel];
    for (int step = 0; step <= rim_steps; ++step) {
        const glm::vec2 edge = on_rim(step, way.section.half());
        const glm::vec2 foot = on_rim(step, way.section.clear_half());
        add_plain(verge, edge, paved_at(edge));
        const float sunk = std::min(ground.height_at(foot), paved_at(edge)) - 0.04F;
        if (const std::uint32_t last = add_plain(verge, foot, sunk); step > 0) {
            verge.add_quad(last - 3, last - 2, last, last - 1);
        }
    }
}

void Terminus::add_doorstep(MaterialMeshes& meshes, glm::vec2 threshold) const {
    constexpr float widest = 2.0F;
    constexpr float overlap = 0.5F;  // A plot's outline may be out by this many metres.
    const glm::vec2 inward = glm::normalize(threshold - end.on_map());
    const glm::vec2 first = end.on_map() + 0.4F * way.section.half() * inward;
    const glm::vec2 aside = std::min(way.section.width, widest) / 2.0F * quarter_turn(inward);
    const glm::vec2 last = threshold + overlap * inward;
    Mesh flat;
    for (const glm::vec2 corner : {first - aside, first + aside, last + aside, last - aside}) {
        add_plain(flat, corner, 0.02F);
    }
    flat.add_quad(0, 1, 2, 3);
    meshes[MaterialId::gravel].append(draped(flat, {}, 0.0F, ground));
}

}  // namespace wend
