#include "wend/terrain/trees.h"

#include <algorithm>
#include <cmath>

#include "wend/base/parallel.h"
#include "wend/base/random.h"
#include "wend/terrain/noise.h"

namespace wend {
namespace {

/// These are the least and the greatest heights in metres, in the order of `TreeKind`.
constexpr std::array<glm::vec2, 4> tree_height_ranges{
    {{9.0F, 16.0F}, {9.0F, 15.0F}, {11.0F, max_tree_height}, {1.6F, 3.6F}}};

Tree tree_at(glm::vec3 at, float density, const Climate& climate, Random& random) {
    const float altitude = climate.relative_altitude_at(at, glm::vec2(0.0F));
    const glm::vec2 stands = wander(glm::vec2(at.x, at.z) / 90.0F, {23, 2, 0.5F});
    TreeKind kind = stands.y + random.between(-0.5F, 0.5F) > 0.2F ? TreeKind::birch : TreeKind::oak;
    if (altitude + 0.3F * stands.x + random.between(-0.1F, 0.1F) > 0.24F) {
        kind = TreeKind::spruce;
    }
    if (random.chance(0.55F - 0.5F * density)) {
        kind = TreeKind::shrub;
    }
    const glm::vec2 range = tree_height_ranges.at(static_cast<std::size_t>(kind));
    const float vigour =
        (0.7F + 0.3F * density) * (1.0F - 0.45F * glm::smoothstep(0.35F, 0.75F, altitude));
    const float height = vigour * random.between(range.x, range.y);
    return {at, height, random.unit(), kind};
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
        if (const auto [height, density] = habitat_at(point); random.chance(0.9F * density)) {
            rows[square.y].push_back(tree_at({point.x, height, point.y}, density, climate, random));
        }
    });
    std::vector<Tree> trees;
    for (const std::vector<Tree>& row : rows) {
        trees.insert(trees.end(), row.begin(), row.end());
    }
    return trees;
}

float Tree::solid_radius() const {
    constexpr std::array shares_of_height{0.027F, 0.013F, 0.015F, 0.25F};
    return height * shares_of_height.at(static_cast<std::size_t>(kind));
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
    std::vector<const Tree*> near;
    for (int rows = 0; rows <= static_cast<int>(last.y - first.y); ++rows) {
        const float row = first.y + static_cast<float>(rows);
        for (auto tree = std::ranges::lower_bound(trees, std::pair(row, first.x), {}, square_of);
             tree != trees.end() && square_of(*tree) <= std::pair(row, last.x); ++tree) {
            near.push_back(&*tree);
        }
    }
    return near;
}

float tree_pitch_of(const Heightfield& ground) {
    return std::max(6.0F, ground.bounds().longest_side() / 1200.0F);
}

}  // namespace wend
