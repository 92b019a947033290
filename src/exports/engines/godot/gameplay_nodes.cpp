#include "gameplay_nodes.h"

#include <QRegularExpression>

#include <fmt/ranges.h>

#include "wend/baking/props.h"
#include "wend/base/parallel.h"
#include "wend/world/body.h"

#include "engines/tunnel_mouths.h"
#include "geometry.h"

namespace wend {
namespace {

constexpr auto solid_group = "landscape_collision";

/// Godot takes only an identifier as the name of metadata, so all the tags are in a dictionary too.
Properties place_properties(glm::vec3 at, float yaw_degrees, const Tags& tags) {
    static const QRegularExpression identifier(R"(^[A-Za-z]\w*\z)");
    Properties properties{
        {"transform", godot_transform_of({.at = at, .yaw_degrees = yaw_degrees})}};
    std::vector<std::string> entries;
    for (const auto& [key, value] : tags) {
        entries.push_back(fmt::format("{}: {}", godot_string(key), godot_string(value)));
        if (key != "tags" && identifier.match(QString::fromStdString(key)).hasMatch()) {
            properties.emplace_back("metadata/" + key, godot_string(value));
        }
    }
    properties.emplace_back("metadata/tags", fmt::format("{{{}}}", fmt::join(entries, ", ")));
    return properties;
}

/// Godot reports a body as soon as its side touches the area, so half its width is taken off.
float goal_area_radius(const World& world, const Site& site) {
    return std::max(goal_reach_of(world, site) - body_width / 2.0F, 0.1F);
}

void add_maze_places(SceneFile& scene, const std::string& parent, const World& world,
                     const Site& site) {
    const Survey& found = *site.survey;
    const auto add = [&](const std::string& name, const char* type, glm::vec3 at, float yaw_degrees,
                         const char* group) {
        return scene.add_node(parent, name, type,
                              place_properties(at, yaw_degrees, {{"maze", site.maze.name}}), group);
    };
    if (found.start && found.goal) {
        const Body visitor = arrival(world, site.maze.id);
        add("Start", "Marker3D", site.to_world(*found.start), visitor.yaw_degrees, "start");
        add("Arrival", "Marker3D", feet_of(world, visitor), visitor.yaw_degrees, "arrival");

        constexpr float height = 2.0F;
        const std::string goal = add("Goal", "Area3D", site.to_world(*found.goal), 0.0F, "goal");
        const std::string shape = scene.add_resource(
            "CylinderShape3D", {{"height", fmt::format("{:.1f}", height)},
                                {"radius", fmt::format("{:.3f}", goal_area_radius(world, site))}});
        scene.add_node(
            goal, "Shape", "CollisionShape3D",
            {{"position", godot_vector({0.0F, height / 2.0F + 0.1F, 0.0F})}, {"shape", shape}});
    }
    for (std::size_t i = 0; i < found.entrances.size(); ++i) {
        const auto& [at, outward] = found.entrances[i];
        add(fmt::format("Entrance{}", i + 1), "Marker3D", site.to_world(at),
            Body::facing({}, site.frame.turn(-outward)).yaw_degrees, "entrance");
    }
}

void add_ground_shapes(SceneFile& scene, const std::string& body, const World& world) {
    constexpr int squares = 128;
    const Heightfield& ground = world.ground();
    const glm::ivec2 last = ground.heights.size() - 1;
    const TunnelMouths mouths =
        tunnel_mouths_in(world, ground.heights, {last + 1, glm::vec2(ground.spacing)});
    for_each_place((last - 1) / squares + 1, [&](glm::ivec2 chunk) {
        const glm::ivec2 first = chunk * squares;
        const glm::ivec2 size = glm::min(last - first, squares) + 1;
        const Heightfield part{grid_of(size,
                                       [&](glm::ivec2 at) {
                                           return mouths.holes[first + at] == 0
                                                      ? ground.heights[first + at]
                                                      : std::nanf("");
                                       }),
                               ground.spacing};
        const glm::vec2 middle = ground.point_of(first) + part.bounds().centre();
        scene.add_node(body, fmt::format("Chunk_{}_{}", chunk.x, chunk.y), "CollisionShape3D",
                       {{"transform", godot_transform_of({.at = {middle.x, 0.0F, middle.y},
                                                          .scale = ground.spacing})},
                        {"shape", add_height_shape(scene, part)}});
    });
    if (!mouths.patches.indices.empty()) {
        scene.add_node(body, "TunnelMouths", "CollisionShape3D",
                       {{"shape", add_triangle_shape(scene, mouths.patches)}});
    }
}

}  // namespace

void add_place_nodes(SceneFile& scene, const World& world) {
    const std::string places = scene.add_node(".", "Places", "Node3D");
    for (const Site& site : world.sites) {
        add_maze_places(scene, scene.add_node(places, site.maze.name, "Node3D"), world, site);
    }
    if (std::ranges::none_of(world.sites,
                             [](const Site& site) { return site.survey->start.has_value(); })) {
        scene.add_node(places, "Arrival", "Marker3D",
                       place_properties(feet_of(world, arrival(world)), 0.0F, {}), "arrival");
    }
    for (const Marker& marker : world.project.all<Marker>()) {
        const Marker::Shape& shape = marker.shape;
        const std::string node =
            scene.add_node(places, marker.name, "Marker3D",
                           place_properties(feet_of(world, body_at(world, marker)),
                                            shape.yaw_degrees, marker.tags),
                           "marker");
        // Godot would look through the first camera that it finds, so this is only a place for one.
        scene.add_node(node, "Eye", "Marker3D",
                       {{"transform", godot_transform_of({.at = {0.0F, shape.height, 0.0F},
                                                          .pitch_degrees = shape.pitch_degrees})},
                        {"metadata/fov", fmt::format("{:.1f}", shape.lens_degrees)}});
    }
    const std::map<ObjectId, const Prop*> by_id = props_by_id(world.project);
    for (const PlacedProp& placed : world.props->all()) {
        const Prop* const prop = by_id.at(placed.handle.prop);
        if (!prop->tags.empty() || prop->is(BuiltinProp::empty)) {
            scene.add_node(places, name_of_copy(*prop, placed.at), "Marker3D",
                           place_properties(placed.at, placed.yaw_degrees, prop->tags), "prop");
        }
    }
}

void add_walking_nodes(SceneFile& scene, const World& world) {
    const std::string collision = scene.add_node(".", "Collision", "Node3D", {}, solid_group);
    add_ground_shapes(scene, scene.add_node(collision, "Ground", "StaticBody3D"), world);
    std::vector<Collider> colliders = colliders_of(world);
    colliders.push_back(barriers_of(world));
    for (const auto& [name, mesh] : colliders) {
        scene.add_node(scene.add_node(collision, name, "StaticBody3D"), "Shape", "CollisionShape3D",
                       {{"shape", add_triangle_shape(scene, mesh)}});
    }
    if (const NavigationMesh mesh = navigation_mesh_of(world); !mesh.polygons.empty()) {
        // These settings are for an artist who bakes it again, to have the whole width of each way.
        const Properties baking{{"geometry_parsed_geometry_type", "1"},
                                {"geometry_source_geometry_mode", "1"},
                                {"geometry_source_group_name", '&' + godot_string(solid_group)}};
        scene.add_node(".", "Navigation", "NavigationRegion3D",
                       {{"navigation_mesh", add_navigation_mesh(scene, mesh, baking)},
                        {"use_edge_connections", "false"}});
    }
}

}  // namespace wend
