#include "wend/baking/walking.h"
#include "wend/base/parallel.h"
#include "wend/footprint/tiles.h"
#include "wend/models/solids.h"
#include "wend/scene/draping.h"
#include "wend/scene/maze_meshes.h"
#include "wend/scene/wall_meshes.h"
#include "wend/scene/waters.h"
#include "wend/world/body.h"

#include "hulls.h"

namespace wend {
namespace {

/// Low obstacles are raised to this many metres, so that no body can step onto them.
constexpr float lowest_barrier = 1.0F;

void add_panel(Mesh& mesh, glm::vec3 from, glm::vec3 to, float height) {
    add_flat_face(mesh, std::array{from, from + height * skyward, to + height * skyward, to});
}

void add_fence(Mesh& mesh, glm::vec3 from, glm::vec3 to, float height) {
    add_panel(mesh, from, to, height);
    add_panel(mesh, to, from, height);
}

/// Adds the sides and the top of an upright prism, with `facets` round each end, so that a body
/// slides past it.
void add_post(Mesh& mesh, const Capsule& plan, glm::vec2 heights, int facets) {
    const float heading = plan.from == plan.to ? 0.0F : turns_of(plan.to - plan.from);
    Ring ring;
    for (int corner = 0; corner < 2 * facets; ++corner) {
        const float turns =
            heading + (static_cast<float>(corner) + 0.5F) / static_cast<float>(2 * facets) - 0.25F;
        ring.push_back((corner < facets ? plan.to : plan.from) + plan.radius * direction_at(turns));
    }
    for (std::size_t i = 0; i < ring.size(); ++i) {
        add_panel(mesh, lifted_to(ring[i], heights.x),
                  lifted_to(ring[(i + 1) % ring.size()], heights.x), heights.y - heights.x);
    }
    std::vector<glm::vec3> top(ring.size());
    std::ranges::transform(ring, top.rbegin(),
                           [&](glm::vec2 corner) { return lifted_to(corner, heights.y); });
    add_flat_face(mesh, top);
}

Mesh maze_collider(const Site& site) {
    Mesh own;
    for (const Tile& tile : tiles_of(site.footprint->walls(), 4.0F * chunk_side)) {
        for (const auto& [region, walls] : site.zoning->zones_of(tile.region)) {
            own.append(extrude(region, 0.0F, std::max(walls.height, lowest_barrier), {}));
        }
    }
    if (site.draped_on) {
        own = draped(own, site.maze.placement, site.level, (*site.draped_on)->ground);
    }
    for (const Mesh& hull : hulls_of_footbridges(site)) {
        own.append(hull);
    }
    Mesh placed{.indices = own.indices};
    for (const Vertex& vertex : own.vertices) {
        placed.add({.position = lifted_to(site.frame.to_map(plan_of(vertex.position)),
                                          vertex.position.y + site.level)});
    }
    return placed;
}

/// A road on the ground needs no collider, since the ground is levelled to it.
Mesh road_collider(const BuiltRoad& road, const Heightfield& ground) {
    Mesh mesh;
    for (const Roadway& way : road.ways) {
        for (const Structure structure : {Structure::bridge, Structure::tunnel}) {
            for (const Mesh& hull : hulls_along(way, structure)) {
                mesh.append(hull);
            }
        }
        for (const std::size_t pier : way.piers) {
            const Station& station = way.stations[pier];
            const Capsule plan{plan_of(station.offset(-way.section.pier_half())),
                               plan_of(station.offset(way.section.pier_half())), 0.4F};
            add_post(mesh, plan,
                     {ground.height_at(station.on_map()) - 1.0F, station.height() - 0.3F}, 3);
        }
    }
    return mesh;
}

/// Adds a ramp up a tower's stair, the deck at its top, and the rails of both.
void add_stair_collider(Mesh& mesh, const PlacedProp& tower, const SpiralStair& stair) {
    constexpr int slices = 16;
    const auto point = [&](int slice, float radius, float height) {
        return tower.to_world(lifted_to(
            radius * direction_at(SpiralStair::foot + static_cast<float>(slice) / slices), height));
    };
    const auto add_floor = [&](int slice, glm::vec2 radii, glm::vec2 heights) {
        add_flat_face(
            mesh,
            std::array{point(slice, radii.x, heights.x), point(slice + 1, radii.x, heights.y),
                       point(slice + 1, radii.y, heights.y), point(slice, radii.y, heights.x)});
    };
    const auto add_rail = [&](glm::vec3 from, glm::vec3 to) { add_fence(mesh, from, to, 1.1F); };
    const auto top = static_cast<int>(std::lround(stair.turns * slices));
    const int end = top + static_cast<int>(SpiralStair::landing * slices);
    for (int slice = 0; slice < top + slices; ++slice) {
        const glm::vec2 heights =
            glm::min(SpiralStair::rise * glm::vec2(slice, slice + 1) / float{slices}, stair.top());
        if (slice < end) {
            add_floor(slice, {SpiralStair::newel, SpiralStair::shaft}, heights);
        }
        if (slice < top || slice >= end) {
            add_rail(point(slice, SpiralStair::shaft, heights.x),
                     point(slice + 1, SpiralStair::shaft, heights.y));
        }
        if (slice >= top) {
            add_floor(slice, {SpiralStair::shaft, SpiralStair::deck}, heights);
            add_rail(point(slice, SpiralStair::deck, heights.x),
                     point(slice + 1, SpiralStair::deck, heights.y));
        }
    }
    add_rail(point(end, 0.0F, stair.top()), point(end, SpiralStair::shaft, stair.top()));
    add_post(mesh, {plan_of(tower.at), plan_of(tower.at), SpiralStair::newel},
             tower.at.y + glm::vec2(0.0F, stair.top() + 2.0F), 3);
}

void add_prop_collider(Mesh& mesh, const PlacedProp& placed, const PropModel& model) {
    for (const PropModel::Solid& solid : model.solids) {
        if (placed.is_stopped_by(solid)) {
            const glm::vec2 heights(0.0F, std::max(placed.scale * solid.top, lowest_barrier));
            add_post(mesh, solid.plan.placed(placed.placement(), placed.scale),
                     placed.at.y + heights, 4);
        }
    }
    if (model.stair) {
        add_stair_collider(mesh, placed, *model.stair);
    }
}

}  // namespace

std::vector<Collider> colliders_of(const World& world) {
    std::vector<Collider> colliders;
    colliders.reserve(world.sites.size() + world.roads.size());
    for (const Site& site : world.sites) {
        colliders.push_back({site.maze.name, maze_collider(site)});
    }
    for (const BuiltRoad& road : world.roads) {
        colliders.push_back({road.name, road_collider(road, world.ground())});
    }
    Mesh props;
    for (const PlacedProp& placed : world.props->all()) {
        add_prop_collider(props, placed, world.props->model_of(placed));
    }
    Mesh trunks;
    for (const Tree& tree : world.land->trees) {
        add_post(trunks, {plan_of(tree.at), plan_of(tree.at), tree.solid_radius()},
                 tree.at.y + glm::vec2(-1.0F, std::min(tree.height, 3.0F)), 2);
    }
    Mesh ice;
    for (const Part& part : world.land->climate.biome.is_frozen ? mesh_fresh_water(*world.land)
                                                                : std::vector<Part>{}) {
        ice.append(*part.mesh);
    }
    colliders.insert(
        colliders.end(),
        {{"props", std::move(props)}, {"trunks", std::move(trunks)}, {"ice", std::move(ice)}});
    std::erase_if(colliders,
                  [](const Collider& collider) { return collider.mesh.indices.empty(); });
    return colliders;
}

Collider barriers_of(const World& world) {
    const Heightfield& ground = world.ground();
    Mesh mesh;
    const auto [lowest, highest] = std::ranges::minmax(ground.heights.values());
    const Polyline edge =
        subdivided(closed(ground.bounds().grown(0.5F * body_width).corners()), 64.0F);
    for (std::size_t i = 1; i < edge.size(); ++i) {
        add_fence(mesh, lifted_to(edge[i - 1], lowest - 1.0F), lifted_to(edge[i], lowest - 1.0F),
                  highest - lowest + 30.0F);
    }

    // This is marching squares. A fence reaches only to the surface, so that a bridge passes over
    // it.
    const Grid<float> excess = grid_of(ground.heights.size(), [&](glm::ivec2 at) {
        return world.wading_depth_at(ground.point_of(at)) - deepest_wade;
    });
    for_each_place(excess.size() - 1, [&](glm::ivec2 square) {
        constexpr std::array<glm::ivec2, 5> round{{{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}}};
        std::optional<glm::vec3> last;
        for (std::size_t side = 0; side < 4; ++side) {
            const glm::ivec2 from = square + round.at(side);
            const glm::ivec2 to = square + round.at(side + 1);
            if ((excess[from] > 0.0F) != (excess[to] > 0.0F)) {
                const glm::vec2 at = glm::mix(ground.point_of(from), ground.point_of(to),
                                              excess[from] / (excess[from] - excess[to]));
                const glm::vec3 foot = lifted_to(at, ground.height_at(at) - 0.5F);
                if (const auto other =
                        std::exchange(last, last ? std::nullopt : std::optional(foot))) {
                    add_fence(mesh, *other, foot, deepest_wade + 0.5F);
                }
            }
        }
    });
    return {"barriers", std::move(mesh)};
}

}  // namespace wend
