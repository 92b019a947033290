// Adds what grows on a wall or lies at its foot.

#include <glm/gtc/quaternion.hpp>

#include "wend/footprint/raster.h"
#include "wend/models/solids.h"
#include "wend/terrain/noise.h"
#include "wend/world/ruin.h"

#include "mazes/wall_parts.h"

namespace wend {
namespace {

/// Adds one plant of maize, from `lowest` of its height up. It is made narrower, or left out, so
/// that no leaf reaches into a corridor.
void add_stalk(Mesh& mesh, const WallShape& shape, glm::vec2 root, glm::vec2 across,
               glm::vec2 outward, float lowest) {
    constexpr int pictures = 4;
    Random random = random_at(root, 3);
    const float height =
        shape.walls.height * shape.standing_share(root, {}) * random.between(0.86F, 1.0F);
    const glm::vec2 lean = across * random.between(-0.04F, 0.04F) * height;
    for (const float slimness : {0.14F, 0.1F, 0.07F}) {
        const glm::vec2 half = across * slimness * std::min(height, 3.2F);
        const auto is_within = [&](glm::vec2 tip) {
            return shape.footprint.nearest_wall(tip)->distance < 0.03F;
        };
        if (std::ranges::all_of(
                std::array{root + half, root - half, root + lean + half, root + lean - half,
                           root + half / 2.0F, root - half / 2.0F},
                is_within)) {
            const auto picture = static_cast<float>(random.below(pictures));
            add_card(mesh,
                     {.root = lifted_to(root, lowest * height),
                      .rise = lifted_to(lean, (1.0F - lowest) * height),
                      .half_width = lifted_to(half, 0.0F),
                      .normal = lifted_to(outward, 0.6F),
                      .frame = {{picture / pictures, lowest}, {(picture + 1.0F) / pictures, 1.0F}},
                      .shade = random.between(0.7F, 1.0F)});
            return;
        }
    }
}

void add_stalks(Mesh& mesh, const WallShape& shape) {
    for (const WallFace& face : shape.faces(0.21F)) {
        Random random = random_at(face.middle(), 4);
        const float depth = std::min(shape.depth_behind(face.middle(), face.outward()), 0.25F) *
                            random.between(0.25F, 0.55F);
        const glm::vec2 across =
            glm::normalize(face.along() + random.between(-0.35F, 0.35F) * face.outward());
        add_stalk(mesh, shape, face.middle() - depth * face.outward(),
                  random.chance(0.5F) ? across : -across, face.outward(), 0.0F);
    }

    // Inside a wall of maize, only the tops of the plants show.
    const float pitch = std::max(0.3F, 0.25F * std::sqrt(shape.walls.thickness));
    const Bounds bounds = bounds_of(shape.region);
    const PixelFrame frame{glm::floor(bounds.low / pitch) * pitch, pitch,
                           glm::ivec2(bounds.size() / pitch) + 2};
    const Grid<std::uint8_t> inside = rasterise(shape.region, frame);
    for_each_place(frame.size, [&](glm::ivec2 at) {
        if (inside[at] != 0) {
            add_stalk(mesh, shape, frame.centre_of(at),
                      direction_at(random_at(frame.centre_of(at), 5).unit()), {}, 0.6F);
        }
    });
}

/// The lumps are low enough to step over, and lie only where the way is wide.
void add_rubble(Mesh& mesh, const WallShape& shape) {
    constexpr float reach = 0.5F;
    for (const WallFace& face : shape.faces(0.45F)) {
        Random random = random_at(face.middle(), 6);
        const float damage = damage_at(shape.walls, face.middle(), face.outward());
        if (!random.chance(1.3F * damage) || !shape.has_room(face, reach)) {
            continue;
        }
        for (int lump = random.below(3); lump < 3; ++lump) {
            const glm::vec3 half = glm::vec3(0.23F, 0.1F, 0.14F) * random.between(0.35F, 1.0F);
            const float out = random.between(0.0F, reach - glm::length(half));
            const glm::vec2 place =
                glm::mix(face.from, face.to, random.unit()) + face.outward() * out;
            const glm::vec3 angles{random.between(-0.4F, 0.4F), random.between(0.0F, 6.0F),
                                   random.between(-0.4F, 0.4F)};
            const glm::mat3 axes = glm::mat3_cast(glm::quat(angles));
            add_box(mesh, lifted_to(place, 0.03F + 0.6F * half.y),
                    {axes[0] * half.x, axes[1] * half.y, axes[2] * half.z}, 0.7F);
        }
    }
}

void add_weeds(Mesh& mesh, const WallShape& shape, float thickness) {
    constexpr float reach = 0.2F;
    for (const WallFace& face : shape.faces(0.4F)) {
        Random random = random_at(face.middle(), 7);
        const float vigour =
            std::clamp(thickness + 0.9F * fractal_noise(face.middle() / 2.3F, {56, 2}), 0.0F, 1.0F);
        if (!random.chance(vigour * std::min(3.0F * thickness, 1.0F)) ||
            !shape.has_room(face, reach)) {
            continue;
        }
        const float height =
            std::min(random.between(0.3F, 0.45F + 0.5F * vigour), 0.6F * shape.walls.height);
        const glm::vec2 across =
            glm::normalize(face.along() + random.between(-0.25F, 0.25F) * face.outward());
        add_card(mesh, {.root = lifted_to(face.middle() + 0.04F * face.outward(), -0.1F * height),
                        .rise = lifted_to(0.12F * face.outward(), height),
                        .half_width = lifted_to(across * random.between(0.25F, 0.4F), 0.0F),
                        .normal = lifted_to(face.outward(), 1.0F),
                        .shade = random.between(0.65F, 1.0F)});
    }
}

/// Ivy climbs from the foot in patches, some of which reach the top.
void add_ivy(Mesh& mesh, const WallShape& shape, float thickness) {
    constexpr float rung = 0.27F;
    for (const WallFace& face : shape.faces(0.33F)) {
        const glm::vec2 outward = face.outward();
        const float top = shape.walls.height * shape.standing_share(face.middle(), outward);
        const float vigour =
            fractal_noise((face.middle() - 0.25F * outward) / 3.4F, {57, 3, 0.45F}) +
            0.8F * thickness - 0.45F;
        const float reached = std::min(top - 0.2F, 9.0F * vigour);
        Random random = random_at(face.middle(), 8);
        for (int step = 0; (static_cast<float>(step) + 0.5F) * rung < reached; ++step) {
            const float half = random.between(0.2F, 0.29F);
            const glm::vec2 turn = direction_at(random.unit());
            const glm::vec3 along = lifted_to(face.along(), 0.0F);
            const glm::vec3 rise = 2.0F * half * (turn.x * skyward + turn.y * along);
            const float out = random.between(0.005F, 0.05F);
            const glm::vec2 place = glm::mix(face.from, face.to, random.unit()) + outward * out;
            const auto is_on_wall = [&](float side) {
                return shape.footprint.nearest_wall(place + side * 1.4F * half * face.along())
                           ->distance < 0.2F;
            };
            if (is_on_wall(1.0F) && is_on_wall(-1.0F)) {
                const float tilt = random.between(0.1F, 0.7F);
                add_card(mesh, {.root = lifted_to(place, (static_cast<float>(step) + 0.6F) * rung) -
                                        rise / 2.0F,
                                .rise = rise,
                                .half_width = half * (turn.x * along - turn.y * skyward),
                                .normal = lifted_to(
                                    outward + random.between(-0.5F, 0.5F) * face.along(), tilt),
                                .shade = random.between(0.6F, 1.0F)});
            }
        }
    }
}

}  // namespace

void add_wall_growth(MaterialMeshes& meshes, const WallShape& shape, const Dressing& dressing) {
    if (shape.section.stalks) {
        add_stalks(meshes[*shape.section.stalks], shape);
    }
    if (shape.section.rubble && shape.walls.ruin > 0.0F) {
        add_rubble(meshes[*shape.section.rubble], shape);
    }
    if (dressing.weeds > 0.0F && shape.section.flare <= 0.0F) {
        add_weeds(meshes[MaterialId::weeds], shape, dressing.weeds);
    }
    if (dressing.ivy > 0.0F && traits_of(shape.walls.style).takes_ivy) {
        add_ivy(meshes[MaterialId::ivy], shape, dressing.ivy);
    }
}

}  // namespace wend
