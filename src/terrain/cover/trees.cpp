#include "wend/terrain/trees.h"

#include <algorithm>
#include <cmath>

#include "wend/base/parallel.h"
#include "wend/base/random.h"
#include "wend/terrain/ground_layers.h"
#include "wend/terrain/noise.h"

namespace wend {
namespace {

struct Stature {
    float least;  ///< Metres high.
    float most;
    float solid_share;  ///< The radius of what stops a walker, as a share of its height.
    bool grows = true;  ///< It is then smaller where it is high up, or stands alone.
};

/// These are in the order of `TreeKind`.
constexpr std::array<Stature, tree_kind_names.size()> statures{{{9.0F, 16.0F, 0.027F},
                                                                {9.0F, 15.0F, 0.013F},
                                                                {11.0F, max_tree_height, 0.015F},
                                                                {1.6F, 3.6F, 0.25F},
                                                                {8.0F, 14.0F, 0.06F},
                                                                {9.0F, 15.0F, 0.018F},
                                                                {3.5F, 7.5F, 0.05F},
                                                                {0.6F, 2.0F, 0.48F, false},
                                                                {1.5F, 1.6F, 0.55F, false}}};

TreeKind wild_kind_at(glm::vec3 at, float altitude, float density, const Flora& flora,
                      Random& random) {
    const glm::vec2 stands = wander(glm::vec2(at.x, at.z) / 90.0F, {23, 2, 0.5F});
    TreeKind kind = stands.y + random.between(-0.5F, 0.5F) > 0.2F ? flora.rare : flora.common;
    if (altitude + 0.3F * stands.x + random.between(-0.1F, 0.1F) > 0.24F) {
        kind = flora.high;
    }
    return random.chance(0.55F - 0.5F * density) ? flora.edge : kind;
}

Tree tree_at(glm::vec3 at, float density, Species species, const Climate& climate, Random& random) {
    const float altitude = climate.relative_altitude_at(at, glm::vec2(0.0F));
    const TreeKind kind =
        kind_of(species, wild_kind_at(at, altitude, density, climate.biome.flora, random));
    const Stature& stature = statures.at(static_cast<std::size_t>(kind));
    const float vigour =
        (0.7F + 0.3F * density) * (1.0F - 0.45F * glm::smoothstep(0.35F, 0.75F, altitude));
    const float height =
        (stature.grows ? vigour : 1.0F) * random.between(stature.least, stature.most);
    return {at, height, random.unit(), kind};
}

/// Chooses what stands in a square of open ground, if anything does.
Species scattered_at(glm::vec2 point, const Biome& biome, Random& random) {
    constexpr float hedgerow = 2.2F;  // Metres to either side of a field's edge.
    if (biome.pattern == GroundPattern::fields) {
        const Field field = field_at(point);
        if (field.to_edge < hedgerow) {
            return species_of(random.chance(0.12F) ? biome.flora.common : biome.flora.edge);
        }
        if (field.crop != GroundRole::grass) {
            return Species::any;
        }
    }
    float draw = random.unit();
    for (std::size_t kind = 0; kind < tree_kind_names.size(); ++kind) {
        draw -= biome.flora.scattered.at(kind);
        if (draw < 0.0F) {
            return species_of(static_cast<TreeKind>(kind));
        }
    }
    return Species::any;
}

}  // namespace

std::vector<Tree> scatter_trees(const Bounds& area, float pitch, const Climate& climate,
                                const std::function<Habitat(glm::vec2)>& habitat_at) {
    const glm::ivec2 squares = area.size() / pitch;
    std::vector<std::vector<Tree>> rows(squares.y);
    parallel_for_each_place(squares, [&](glm::ivec2 square) {
        Random random(static_cast<std::uint64_t>(square.y) << 32U |
                      static_cast<std::uint64_t>(square.x));
        const glm::vec2 within{random.between(0.1F, 0.9F), random.between(0.1F, 0.9F)};
        const glm::vec2 point = area.low + (glm::vec2(square) + within) * pitch;
        const Habitat habitat = habitat_at(point);
        const glm::vec3 foot(point.x, habitat.height, point.y);
        if (random.chance(0.9F * habitat.density)) {
            rows[square.y].push_back(
                tree_at(foot, habitat.density, habitat.species, climate, random));
        } else if (const Species alone =
                       habitat.is_open ? scattered_at(point, climate.biome, random) : Species::any;
                   alone != Species::any) {
            rows[square.y].push_back(tree_at(foot, 0.5F, alone, climate, random));
        }
    });
    std::vector<Tree> trees;
    for (const std::vector<Tree>& row : rows) {
        trees.insert(trees.end(), row.begin(), row.end());
    }
    return trees;
}

float Tree::solid_radius() const {
    return height * statures.at(static_cast<std::size_t>(kind)).solid_share;
}

std::vector<const Tree*> trees_near(const std::vector<Tree>& trees, const Heightfield& ground,
                                    glm::vec2 point) {
    constexpr float reach = 2.0F;
    const float pitch = tree_pitch_of(ground);
    const auto square_of = [pitch](const Tree& tree) {
        return std::pair(std::floor(tree.at.z / pitch), std::floor(tree.at.x / pitch));
    };
    const glm::vec2 first = glm::floor((point - reach) / pitch);
    const glm::vec2 last = glm::floor((point + reach) / pitch);
    std::vector<const Tree*> nearby;
    for (int rows = 0; rows <= static_cast<int>(last.y - first.y); ++rows) {
        const float row = first.y + static_cast<float>(rows);
        for (auto tree = std::ranges::lower_bound(trees, std::pair(row, first.x), {}, square_of);
             tree != trees.end() && square_of(*tree) <= std::pair(row, last.x); ++tree) {
            nearby.push_back(&*tree);
        }
    }
    return nearby;
}

float tree_pitch_of(const Heightfield& ground) {
    return std::max(6.0F, ground.bounds().longest_side() / 1200.0F);
}

}  // namespace wend
