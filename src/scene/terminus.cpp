#include "terminus.h"

#include "wend/scene/maze_meshes.h"

namespace wend {
namespace {

constexpr int rim_steps = 12;

std::uint32_t add_plain(Mesh& mesh, glm::vec2 point, float height, Colour colour) {
    return mesh.add(
        {.position = {point.x, height, point.y}, .colour = colour, .uv = {0.0F, no_line}});
}

}  // namespace

glm::vec2 Terminus::on_rim(int step, float radius) const {
    const glm::vec2 round = direction_at(0.5F * static_cast<float>(step) / rim_steps);
    return end.on_map() + radius * (quarter_turn(outward) * round.x + outward * round.y);
}

float Terminus::paved_at(glm::vec2 point) const {
    return std::max(end.height_at(point), ground.height_at(point) + 0.03F);
}

void Terminus::add_cap(RoadMeshes& meshes) const {
    const bool is_asphalt = way.paving == Paving::asphalt;
    const Colour colour = is_asphalt ? asphalt_colour : gravel_colour;
    Mesh& paving = meshes[is_asphalt ? Material::asphalt : Material::gravel];
    // Its middle is tucked under the road, so that no crack shows between them.
    const glm::vec2 tucked = end.on_map() - 0.3F * outward;
    const std::uint32_t middle = add_plain(paving, tucked, paved_at(tucked) - 0.01F, colour);
    for (int step = 0; step <= rim_steps; ++step) {
        const glm::vec2 edge = on_rim(step, way.section.half());
        if (const std::uint32_t last = add_plain(paving, edge, paved_at(edge), colour); step > 0) {
            paving.add_triangle(middle, last - 1, last);
        }
    }
}

void Terminus::add_verge(RoadMeshes& meshes) const {
    Mesh& verge = meshes[Material::gravel];
    for (int step = 0; step <= rim_steps; ++step) {
        const glm::vec2 edge = on_rim(step, way.section.half());
        const glm::vec2 foot = on_rim(step, way.section.clear_half());
        add_plain(verge, edge, paved_at(edge), gravel_colour);
        const float sunk = std::min(ground.height_at(foot), paved_at(edge)) - 0.04F;
        if (const std::uint32_t last = add_plain(verge, foot, sunk, gravel_colour); step > 0) {
            verge.add_quad(last - 3, last - 2, last, last - 1);
        }
    }
}

void Terminus::add_doorstep(RoadMeshes& meshes, glm::vec2 threshold) const {
    constexpr int rows = 5;
    constexpr float widest = 2.0F;
    constexpr float overlap = 0.5F;  // A plot's outline is true only to so much.
    const glm::vec2 inward = glm::normalize(threshold - end.on_map());
    const glm::vec2 first = end.on_map() + 0.4F * way.section.half() * inward;
    const glm::vec2 aside = std::min(way.section.width, widest) / 2.0F * quarter_turn(inward);
    Mesh& gravel = meshes[Material::gravel];
    for (int row = 0; row <= rows; ++row) {
        const glm::vec2 middle =
            glm::mix(first, threshold + overlap * inward, static_cast<float>(row) / rows);
        std::uint32_t last = 0;
        for (const glm::vec2 point : {middle - aside, middle + aside}) {
            last = add_plain(gravel, point, ground.height_at(point) + 0.015F, gravel_colour);
        }
        if (row > 0) {
            gravel.add_quad(last - 3, last - 2, last, last - 1);
        }
    }
}

}  // namespace wend
