#include "wend/exports/drawings.h"

#include "wend/files/vectors.h"
#include "wend/footprint/shapes.h"
#include "wend/world/mesh_limit.h"

namespace wend {
namespace {

void add_maze_features(std::vector<VectorFeature>& features, const Maze& maze,
                       const Footprint& footprint, const Placement& placement) {
    using enum VectorFeature::Form;
    require_drawable(footprint);
    const auto add = [&](VectorFeature::Form form, const char* layer, std::vector<Polyline> lines) {
        for (Polyline& one : lines) {
            one = placement.to_map(std::move(one));
        }
        features.push_back({form, layer, maze.name, std::move(lines)});
    };
    for (const auto& [layer, region] :
         {std::pair("outline", &footprint.ground()), {"walls", &footprint.walls()}}) {
        for (Polygon& polygon : polygons_of(*region)) {
            polygon.holes.insert(polygon.holes.begin(), std::move(polygon.outline));
            add(area, layer, std::move(polygon.holes));
        }
    }
    const Footbridges bridges = footbridges_of(maze);
    for (const Footbridge& bridge : bridges.all()) {
        add(area, "crossings", {bridge.outline()});
    }
    const Survey found = survey(maze, {.centre_lines = true}, &footprint);
    for (const Polyline& centre_line : found.centre_lines) {
        add(line, "centre-lines", {centre_line});
    }
    if (found.route.size() > 1) {
        add(line, "solution", {found.route});
    }
    for (const auto& [layer, end] : {std::pair("start", found.start), {"goal", found.goal}}) {
        if (end) {
            add(point, layer, {{*end}});
        }
    }
}

}  // namespace

QByteArray maze_dxf(const Maze& maze) {
    require_standing(maze);
    std::vector<VectorFeature> features;
    add_maze_features(features, maze, footprint_of(maze), {});
    return encode_dxf(features);
}

QByteArray park_geography(const World& world, const GeoPlace& place, const QString& extension) {
    std::vector<VectorFeature> features;
    for (const Site& site : world.sites) {
        require_standing(site.maze);
        add_maze_features(features, site.maze, *site.footprint, site.maze.placement);
    }
    for (const BuiltRoad& road : world.roads) {
        for (const Roadway& way : road.ways) {
            features.push_back(
                {VectorFeature::Form::line, "roads", road.name, {simplified(way.course(), 0.02F)}});
        }
    }
    if (features.empty()) {
        throw bad_input("The project has no maze and no road to write, so add one first.");
    }
    return encode_geographic(features, place, world.ground().bounds().size(), extension);
}

}  // namespace wend
