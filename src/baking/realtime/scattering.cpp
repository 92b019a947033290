#include <bit>
#include <set>

#include "wend/baking/realtime.h"
#include "wend/base/random.h"
#include "wend/models/solids.h"
#include "wend/models/tree_models.h"

#include "ground_blender.h"

namespace wend {
namespace {

// These are in metres.
constexpr float clump_pitch = 1.1F;
constexpr float clump_radius = 0.85F;

/// Spreads outward from the mazes, the markers and the roads, until there are `most` squares.
std::vector<glm::ivec2> squares_near_ways(const World& world, std::size_t most) {
    constexpr int farthest = 28;
    std::vector<std::pair<glm::ivec2, int>> queue;
    std::set<std::pair<int, int>> seen;
    const auto reach = [&](glm::ivec2 square, int steps) {
        if (seen.size() < most && steps <= farthest && seen.insert({square.x, square.y}).second) {
            queue.emplace_back(square, steps);
        }
    };
    const auto begin_along = [&](const Polyline& line, int steps) {
        for (const glm::vec2 point : subdivided(line, clump_pitch)) {
            reach(glm::floor(point / clump_pitch), steps);
        }
    };
    for (const Plot& plot : world.land->inputs.plots) {
        begin_along(closed(plot.outline), 0);
    }
    for (const Marker& marker : world.project.all<Marker>()) {
        begin_along({marker.shape.at}, 0);
    }
    for (const Roadway& way : world.land->roads().ways()) {
        begin_along(way.course(),
                    farthest - 9 - static_cast<int>(way.section.half() / clump_pitch));
    }
    std::vector<glm::ivec2> squares;
    while (squares.size() < queue.size()) {
        const auto [square, steps] = queue[squares.size()];
        squares.push_back(square);
        for (const glm::ivec2 side : grid_sides) {
            reach(square + side, steps + 1);
        }
    }
    return squares;
}

bool is_open_ground(const World& world, glm::vec2 at) {
    const float margin = world.project.theme->dressing.verge + clump_radius;
    const auto is_paved = [&](const Roadside& side) {
        return std::abs(side.height() - world.ground().height_at(at)) < 2.0F;
    };
    return world.surface_at(at) <= world.ground().height_at(at) &&
           !world.land->roads().nearest(at, clump_radius - 0.2F, is_paved) &&
           std::ranges::none_of(world.land->inputs.plots, [&](const Plot& plot) {
               return distance_outside(plot.outline, at) < margin;
           });
}

}  // namespace

glm::mat4 Scattered::transform() const {
    const glm::vec2 east = scale * direction_at(turns);
    const glm::vec2 south = quarter_turn(east);
    return {glm::vec4(east.x, glm::dot(slope, east), east.y, 0.0F),
            glm::vec4(0.0F, scale, 0.0F, 0.0F),
            glm::vec4(south.x, glm::dot(slope, south), south.y, 0.0F), glm::vec4(at, 1.0F)};
}

std::map<std::size_t, std::vector<Scattered>> prop_copies_of(const Model& landmarks) {
    std::map<std::size_t, std::vector<Scattered>> copies;
    for (const Model::Node& node : landmarks.nodes) {
        if (node.shape && node.is_copy) {
            copies[*node.shape].push_back({node.at, node.yaw_degrees / 360.0F, node.scale});
        }
    }
    return copies;
}

Forest forest_of(const World& world, const Surroundings& around) {
    std::map<TreeKind, std::vector<Scattered>> copies;
    TreeKinds kinds;
    for (const std::vector<Tree>* const trees : {&world.land->trees, &around.trees}) {
        for (const Tree& tree : *trees) {
            const glm::vec3 hue =
                1.0F +
                (glm::fract(5.0F * tree.variety) - 0.5F) *
                    world.materials()[model_of(tree.kind).pieces.front().material].variation.hues;
            copies[tree.kind].push_back({tree.at,
                                         tree.variety,
                                         tree.height,
                                         {},
                                         (0.8F + 0.4F * glm::fract(17.0F * tree.variety)) * hue});
            kinds.set(static_cast<std::size_t>(tree.kind));
        }
    }
    return {std::move(copies), flattened(Impostors(world.look->materials, kinds))};
}

Mesh impostor_card() {
    Mesh card;
    for (const glm::vec2 corner : Bounds{{-1.0F, -1.0F}, {1.0F, 1.0F}}.corners()) {
        card.add({.position = glm::vec3(TreeModel::radius * corner, 0.0F) + 0.5F * skyward,
                  .uv = 0.5F + 0.5F * corner});
    }
    card.add_quad(0, 1, 2, 3);
    // Its box must hold it whichever way it is turned.
    card.low.z = -TreeModel::radius;
    card.high.z = TreeModel::radius;
    return card;
}

Mesh grass_clump() {
    constexpr int cards = 16;
    Random random(1);
    Mesh mesh;
    for (int card = 0; card < cards; ++card) {
        const float radius = clump_radius * std::sqrt((static_cast<float>(card) + 0.5F) / cards);
        const glm::vec2 place = radius * direction_at(golden_turn * static_cast<float>(card));
        const glm::vec2 across = direction_at(random.unit());
        const float height = random.between(0.2F, 0.4F);
        add_card(mesh, {lifted_to(place, -0.02F), lifted_to(0.06F * quarter_turn(across), height),
                        lifted_to(0.24F * across, 0.0F), skyward});
    }
    return mesh;
}

std::vector<Scattered> grass_of(const World& world, std::size_t most) {
    const Heightfield& ground = world.ground();
    const MaterialTable& materials = world.materials();
    const GroundBlender blender(*world.land, materials, clump_pitch);
    std::vector<Scattered> clumps;
    for (const glm::ivec2 square : squares_near_ways(world, most)) {
        Random random(std::bit_cast<std::uint64_t>(square));
        const glm::vec2 at =
            (glm::vec2(square) + 0.5F + 0.3F * direction_at(random.unit())) * clump_pitch;
        if (!ground.bounds().grown(-clump_radius).contains(at) || !is_open_ground(world, at)) {
            continue;
        }
        const GroundWeights weights = blender.maps().weights_at(at);
        float blades = 0.0F;
        for (std::size_t i = 0; i < weights.size(); ++i) {
            blades += weights.at(i) * materials.ground.layers.at(i).blades;
        }
        if (blades > random.between(0.15F, 0.8F) && blender.maps().fresh_depth_at(at) < -0.2F) {
            const glm::vec3 tint =
                1.25F * blender.albedo_at(at) / mean_colour_of(materials[MaterialId::tuft]);
            const float scale = std::sqrt(blades) * random.between(0.75F, 1.0F);
            clumps.push_back({lifted_to(at, ground.height_at(at)), random.unit(), scale,
                              ground.slope_at(ground.sample_at(at)), tint});
        }
    }
    return clumps;
}

}  // namespace wend
