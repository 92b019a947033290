#include "wend/models/tree_models.h"

#include <cmath>

#include "wend/base/geometry.h"
#include "wend/base/random.h"
#include "wend/materials/srgb.h"
#include "wend/models/solids.h"

namespace wend {
namespace {

glm::vec3 level(float turns) {
    const glm::vec2 way = direction_at(turns);
    return {way.x, 0.0F, way.y};
}

/// Returns a unit vector `rise` of the way from straight down at -1 to straight up at 1.
glm::vec3 toward(float turns, float rise) {
    return level(turns) * std::sqrt(1.0F - rise * rise) + rise * skyward;
}

class TreeBuilder {
public:
    TreeBuilder(TreeKind kind, MaterialId bark, MaterialId leaves = {}, Colour bark_tint = untinted)
        : random_(static_cast<std::uint64_t>(kind)),
          bark_(bark),
          leaves_(leaves),
          bark_tint_(bark_tint) {}

    /// Grows round clumps of leaves, in a crown of `radii` whose top is the tree's.
    TreeModel broadleaf(glm::vec3 radii, int clumps, float clump_radius, float girth) {
        const glm::vec3 heart(0.0F, 1.0F - radii.y - 0.6F * clump_radius, 0.0F);
        const glm::vec3 crotch(0.012F, std::max(heart.y - 0.85F * radii.y, 0.02F), -0.008F);
        add_limb({-0.08F * skyward, 0.03F * skyward, crotch, heart + 0.6F * radii.y * skyward},
                 {1.7F * girth, 1.1F * girth, 0.85F * girth, 0.1F * girth}, 7);
        for (int i = 0; i < clumps; ++i) {
            const float rise =
                1.0F - 1.75F * (static_cast<float>(i) + 0.3F) / static_cast<float>(clumps);
            const glm::vec3 centre = heart + radii *
                                                 toward(golden_turn * static_cast<float>(i), rise) *
                                                 random_.between(0.66F, 1.05F);
            if (i % 2 == 1) {
                const glm::vec3 fork =
                    glm::mix(crotch, heart, std::clamp(0.5F + 0.7F * rise, 0.0F, 1.0F));
                add_limb({fork, glm::mix(fork, centre, 0.55F) - 0.03F * skyward, centre},
                         {0.45F * girth, 0.27F * girth, 0.08F * girth}, 4);
            }
            constexpr int cards = 11;
            for (int card = 0; card < cards; ++card) {
                const glm::vec3 out = any_direction();
                const glm::vec3 at = centre + out * clump_radius * glm::vec3(0.8F, 0.55F, 0.8F);
                const glm::vec3 facing = glm::normalize(out + 0.9F * any_direction());
                const glm::vec3 across =
                    glm::normalize(glm::cross(facing, any_direction())) * clump_radius * 0.85F;
                const glm::vec3 along = 2.0F * glm::cross(facing, across);
                add_card(at - along / 2.0F, along, across, [&](glm::vec3 corner) {
                    const glm::vec3 within = (corner - heart) / (radii + clump_radius);
                    return std::pair(
                        within + 0.6F * (corner - centre) / clump_radius + 0.25F * skyward,
                        glm::smoothstep(0.15F, 1.05F, glm::length(within) + 0.3F * within.y));
                });
            }
        }
        return finished();
    }

    /// Grows whorls of drooping boughs, each shorter than those below.
    TreeModel conifer() {
        add_limb({-0.08F * skyward, 0.03F * skyward, 0.97F * skyward}, {0.024F, 0.015F, 0.001F}, 6);
        constexpr int boughs = 135;
        for (int i = 0; i < boughs; ++i) {
            const float share = static_cast<float>(i) / boughs;
            const float height = 0.15F + 0.82F * share * (1.35F - 0.35F * share);
            const float length =
                (0.028F + 0.27F * (0.97F - height)) * random_.between(0.75F, 1.15F);
            const float turns = golden_turn * static_cast<float>(i);
            const glm::vec3 along =
                toward(turns, -0.5F + 0.75F * share * share + random_.between(-0.1F, 0.1F)) *
                length;
            for (const float roll : {-0.55F, 0.55F}) {
                add_card(height * skyward, along,
                         glm::normalize(level(turns + 0.25F) + roll * skyward) * length * 0.42F,
                         [&](glm::vec3 corner) {
                             const glm::vec3 out = (corner - corner.y * skyward) / length;
                             return std::pair(
                                 out + 0.55F * skyward,
                                 glm::length(out) * (0.6F + 0.4F * share) + 0.25F * share);
                         });
            }
        }
        for (const float turns : {0.0F, 0.25F}) {
            add_card(0.9F * skyward, 0.11F * skyward, 0.022F * level(turns),
                     [](glm::vec3) { return std::pair(skyward, 1.0F); });
        }
        return finished();
    }

    /// Grows a leaning trunk, with a head of fronds that arch over.
    TreeModel palm() {
        const glm::vec3 head(0.07F, 0.8F, 0.02F);
        add_limb(
            {-0.05F * skyward, 0.03F * skyward, {0.008F, 0.3F, 0.0F}, {0.035F, 0.58F, 0.01F}, head},
            {0.03F, 0.02F, 0.015F, 0.014F, 0.018F}, 7);
        constexpr int fronds = 30;
        constexpr int joints = 5;
        for (int i = 0; i < fronds; ++i) {
            const float age = static_cast<float>(i) / fronds;
            const float turns = golden_turn * static_cast<float>(i);
            glm::vec3 root = head;
            for (int joint = 0; joint <= joints; ++joint) {
                const float share = static_cast<float>(joint) / joints;
                const glm::vec3 along = toward(
                    turns, std::max(1.0F - 1.1F * age - 0.85F * share * (0.4F + share), -0.95F));
                std::uint32_t last = 0;
                for (const float side : {-1.0F, 0.0F, 1.0F}) {
                    const glm::vec3 corner = root + 0.055F * (side * level(turns + 0.25F) -
                                                              0.45F * std::abs(side) * skyward);
                    last = foliage_.add(
                        {.position = corner,
                         .normal = glm::normalize(corner - head + 0.15F * skyward),
                         .colour = {255, 255, 255, byte_of(0.95F - 0.4F * age + 0.2F * share)},
                         .uv = {0.5F + 0.5F * side, share}});
                }
                for (std::uint32_t half = 0; joint > 0 && half < 2; ++half) {
                    foliage_.add_quad(last - half - 4, last - half - 3, last - half,
                                      last - half - 1);
                }
                root += along * (0.3F / joints);
            }
        }
        return finished();
    }

    /// Grows a column with arms that turn upward.
    TreeModel cactus() {
        const auto add_stem = [&](std::vector<glm::vec3> joints, float radius) {
            const glm::vec3 tip = joints.back();
            std::vector<float> radii(joints.size(), radius);
            joints.insert(joints.end(), {tip + 0.7F * radius * skyward, tip + radius * skyward});
            radii.insert(radii.end(), {0.7F * radius, 0.01F * radius});
            add_limb(joints, radii, 9);
        };
        add_stem({-0.05F * skyward, 0.5F * skyward, 0.95F * skyward}, 0.05F);
        for (const glm::vec3 arm :
             {glm::vec3(0.0F, 0.36F, 0.72F), {0.46F, 0.47F, 0.8F}, {0.76F, 0.42F, 0.6F}}) {
            const glm::vec3 out = level(arm.x);
            add_stem({arm.y * skyward, 0.11F * out + (arm.y + 0.01F) * skyward,
                      0.165F * out + (arm.y + 0.07F) * skyward, 0.175F * out + arm.z * skyward},
                     0.038F);
        }
        return solid();
    }

    TreeModel boulder() {
        add_stone(wood_, 0.3F * skyward, {0.68F, 0.8F, 0.6F}, 7, random_);
        return solid();
    }

    /// Rolls a bale of straw, which lies on its side.
    TreeModel bale() {
        const auto at = [](float along) { return glm::vec3(along, 0.48F, 0.0F); };
        add_limb({at(-0.41F), at(-0.41F), at(-0.36F), at(0.36F), at(0.41F), at(0.41F)},
                 {0.0F, 0.45F, 0.5F, 0.5F, 0.45F, 0.0F}, 14);
        for (Vertex& vertex : wood_.vertices) {
            const float radius = glm::distance(vertex.position, at(vertex.position.x));
            vertex.normal = glm::normalize(
                radius > 0.49F
                    ? vertex.normal
                    : 0.3F * vertex.normal + glm::vec3(vertex.position.x, 0.0F, 0.0F) * 2.5F);
            vertex.uv = {3.0F * vertex.uv.x,
                         vertex.position.x + glm::sign(vertex.position.x) * (0.5F - radius)};
        }
        return solid();
    }

private:
    glm::vec3 any_direction() {
        const float turns = random_.unit();
        return toward(turns, random_.between(-1.0F, 1.0F));
    }

    void add_limb(const std::vector<glm::vec3>& joints, const std::vector<float>& radii,
                  std::uint32_t sides) {
        const glm::vec3 axis = glm::normalize(joints.back() - joints.front());
        const glm::vec3 u = glm::normalize(glm::cross(axis, {0.31F, 0.02F, 0.95F}));
        const glm::vec3 v = glm::cross(u, axis);
        for (std::size_t joint = 0; joint < joints.size(); ++joint) {
            Colour colour = bark_tint_;
            colour.a = byte_of(0.75F - 0.6F * joints[joint].y);
            for (std::uint32_t side = 0; side <= sides; ++side) {
                const float share = static_cast<float>(side) / static_cast<float>(sides);
                const glm::vec3 out = direction_at(share).x * u + direction_at(share).y * v;
                const std::uint32_t last =
                    wood_.add({.position = joints[joint] + out * radii[joint],
                               .normal = out,
                               .colour = colour,
                               .uv = {share, 7.0F * glm::distance(joints[joint], joints.front())}});
                if (joint > 0 && side > 0) {
                    wood_.add_quad(last - sides - 2, last - 1, last, last - sides - 1);
                }
            }
        }
    }

    /// `shading` gives a corner's normal, and how much daylight reaches it.
    template <typename Shading>
    void add_card(glm::vec3 root, glm::vec3 along, glm::vec3 across, const Shading& shading) {
        std::uint32_t last = 0;
        for (const glm::vec2 uv : Bounds{{0.0F, 0.0F}, {1.0F, 1.0F}}.corners()) {
            const glm::vec3 corner = root + (2.0F * uv.x - 1.0F) * across + uv.y * along;
            const auto [normal, daylight] = shading(corner);
            last = foliage_.add({.position = corner,
                                 .normal = glm::normalize(normal),
                                 .colour = {255, 255, 255, byte_of(0.15F + 0.85F * daylight)},
                                 .uv = uv});
        }
        foliage_.add_quad(last - 3, last - 2, last - 1, last);
    }

    TreeModel finished() {
        return {{{std::make_shared<const Mesh>(std::move(foliage_)), leaves_},
                 {std::make_shared<const Mesh>(std::move(wood_)), bark_}}};
    }

    /// It has no leaves, and so nothing shades it but the ground.
    TreeModel solid() {
        for (Vertex& vertex : wood_.vertices) {
            vertex.colour.a = byte_of(0.7F + vertex.position.y);
        }
        return {{{std::make_shared<const Mesh>(std::move(wood_)), bark_}}, 0.0F};
    }

    Random random_;
    MaterialId bark_;
    MaterialId leaves_;
    Colour bark_tint_;
    Mesh wood_;
    Mesh foliage_;
};

}  // namespace

const TreeModel& model_of(TreeKind kind) {
    static const std::array models{
        TreeBuilder(TreeKind::oak, MaterialId::bark, MaterialId::oak_leaves)
            .broadleaf({0.32F, 0.29F, 0.32F}, 30, 0.125F, 0.026F),
        TreeBuilder(TreeKind::birch, MaterialId::birch_bark, MaterialId::birch_leaves)
            .broadleaf({0.17F, 0.33F, 0.17F}, 26, 0.092F, 0.012F),
        TreeBuilder(TreeKind::spruce, MaterialId::bark, MaterialId::spruce_leaves, {250, 220, 210})
            .conifer(),
        TreeBuilder(TreeKind::shrub, MaterialId::bark, MaterialId::shrub_leaves, {244, 226, 210})
            .broadleaf({0.3F, 0.3F, 0.3F}, 9, 0.27F, 0.015F),
        TreeBuilder(TreeKind::cypress, MaterialId::bark, MaterialId::cypress_leaves)
            .broadleaf({0.05F, 0.46F, 0.05F}, 46, 0.06F, 0.012F),
        TreeBuilder(TreeKind::palm, MaterialId::bark, MaterialId::palm_leaves).palm(),
        TreeBuilder(TreeKind::cactus, MaterialId::cactus).cactus(),
        TreeBuilder(TreeKind::boulder, MaterialId::boulder).boulder(),
        TreeBuilder(TreeKind::bale, MaterialId::straw).bale()};
    static_assert(models.size() == tree_kind_names.size());
    return models.at(static_cast<std::size_t>(kind));
}

}  // namespace wend
