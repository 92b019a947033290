// Adds single blocks and posts to a wall.

#include "wend/models/solids.h"

#include "mazes/wall_parts.h"

namespace wend {
namespace {

constexpr float course = 0.24F;  ///< Metres. A ruin breaks off in steps of this height.

/// Lays stones along the top. Those of each face reach to the middle of the wall.
void add_coping(Mesh& mesh, const WallShape& shape, const WallBlocks& blocks) {
    const float height = shape.walls.height;
    for (const WallFace& face : shape.faces(shape.walls.ruin > 0.0F ? 0.55F : 0.95F)) {
        Random random = random_at(face.middle(), 1);
        const glm::vec2 outward = face.outward();
        const auto [lowest, highest] = std::minmax(
            {shape.standing_share(face.from, outward), shape.standing_share(face.to, outward)});
        const bool is_broken = lowest < 0.98F;
        const float bed = lowest * (height - blocks.coping);
        const float sunk = random.chance(0.35F)
                               ? 0.0F
                               : random.between(0.1F, WallBlocks::deepest_dip) * blocks.coping;
        const float courses =
            std::ceil(highest * (height - blocks.coping) / course + random.between(-0.3F, 0.6F));
        const float broken_top = course * courses + random.between(0.0F, 0.02F);
        const float top = is_broken ? std::min(broken_top, height - sunk) : height - sunk;
        const float lip = is_broken ? std::min(blocks.lip, 0.0F) + random.between(0.004F, 0.02F)
                                    : blocks.lip - random.between(0.0F, 0.008F);
        const float depth =
            std::min(1.04F * shape.depth_behind(face.middle(), outward), 0.5F) + lip;
        if (top > bed && depth > 0.02F) {
            constexpr float joint = 0.006F;
            const glm::vec2 run = face.along() * (face.length() - joint);
            add_block(mesh, face.middle() - run / 2.0F + lip * outward, {run, -depth * outward},
                      {is_broken ? std::max(bed - 0.1F, 0.0F) : bed, top},
                      is_broken ? 1.0F : 0.55F);
        }
    }
}

/// Every second course of a corner has a larger block, which stands proud of both faces.
void add_quoins(Mesh& mesh, const WallShape& shape) {
    constexpr float proud = 0.05F;
    constexpr float rise = 1.4F * course;
    for (const WallCorner& corner : shape.corners()) {
        Random random = random_at(corner.at, 2);
        const float top =
            shape.standing_share(corner.at, corner.mitre()) * shape.walls.height - 0.2F;
        for (int level = random.below(2); static_cast<float>(level + 1) * rise < top; level += 2) {
            std::array<glm::vec2, 2> sides = corner.faces;
            for (glm::vec2& side : sides) {
                side = glm::normalize(side) *
                       (proud + std::min({random.between(0.25F, 0.5F), 0.7F * glm::length(side),
                                          0.9F * shape.walls.thickness}));
            }
            const float foot = static_cast<float>(level) * rise;
            add_block(mesh, corner.at + random.between(0.6F, 1.0F) * proud * corner.mitre(), sides,
                      {foot, foot + rise}, 0.3F);
        }
    }
}

void add_posts(MaterialMeshes& meshes, const WallShape& shape, const WallPosts& posts) {
    const float width = std::min(posts.width, 0.9F * shape.walls.thickness);
    const auto add_post = [&](glm::vec2 corner, glm::vec2 first_way, glm::vec2 second_way,
                              float share) {
        add_block(meshes[posts.material], corner, {width * first_way, width * second_way},
                  {0.0F, share * shape.walls.height});
    };
    for (const WallCorner& corner : shape.corners()) {
        add_post(corner.at, glm::normalize(corner.faces[0]), glm::normalize(corner.faces[1]),
                 shape.standing_share(corner.at, corner.mitre()));
    }
    if (posts.spacing == 0.0F) {
        return;
    }
    float run = 0.0F;  // Metres since the last post or corner.
    WallFace last{};
    for (const WallFace& face : shape.faces(posts.spacing / 4.0F)) {
        const bool runs_on = face.from == last.to && glm::dot(face.along(), last.along()) > 0.7F;
        run = (runs_on ? run : 0.0F) + face.length();
        if (run > posts.spacing) {
            add_post(face.from, face.along(), -face.outward(),
                     shape.standing_share(face.from, face.outward()));
            run = face.length();
        }
        last = face;
    }
}

}  // namespace

void add_wall_trim(MaterialMeshes& meshes, const WallShape& shape) {
    if (const std::optional<WallBlocks>& blocks = shape.section.blocks) {
        add_coping(meshes[blocks->material], shape, *blocks);
        if (blocks->lip > 0.0F) {
            add_quoins(meshes[blocks->material], shape);
        }
    }
    if (shape.section.posts) {
        add_posts(meshes, shape, *shape.section.posts);
    }
}

}  // namespace wend
