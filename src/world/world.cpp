#include "wend/world/world.h"

#include <algorithm>

#include <fmt/core.h>

#include "wend/world/attachment.h"
#include "wend/world/mesh_limit.h"

#include "access_problems.h"
#include "props/dressing.h"
#include "siting_problems.h"

namespace wend {
namespace {

Plot plot_of(const Maze& maze, const Footprint& footprint) {
    Polyline points;
    for (const Ring& ring : footprint.ground()) {
        points.insert(points.end(), ring.begin(), ring.end());
    }
    constexpr float tolerance = 0.5F;  // Far less than the level margin round a plot.
    return {maze.placement.to_map(simplified(closed(convex_hull(std::move(points))), tolerance)),
            maze.footing};
}

/// Only a maze that `has_props` needs its centre lines.
Site build_site(const Maze& maze, const Site* before, bool has_props, const std::stop_token& stop) {
    Site site{.maze = maze, .frame = maze.placement};
    const bool same_footprint = before != nullptr && same_walls(before->maze, maze);
    if (same_footprint) {
        site.footprint = before->footprint;
        site.bridges = before->bridges;
    } else if (can_stand(maze)) {
        site.footprint = std::make_shared<const Footprint>(footprint_of(maze));
        site.bridges = footbridges_of(maze);
    }
    const bool needs_lines =
        has_props && site.footprint && corners_in(*site.footprint) <= max_meshed_corners;
    if (same_footprint && before->maze.start == maze.start && before->maze.goal == maze.goal &&
        (!needs_lines || !before->survey->centre_lines.empty())) {
        site.survey = before->survey;
    } else {
        site.survey = std::make_shared<const Survey>(
            survey(maze, {.centre_lines = needs_lines, .stop = stop}, site.footprint.get()));
    }
    if (site.footprint) {
        site.plot = plot_of(maze, *site.footprint);
        site.zoning = std::make_shared<const WallZoning>(*site.footprint, maze.walls, maze.coats,
                                                         pitch_of(maze));
    }
    return site;
}

}  // namespace

std::vector<glm::vec3> Site::line_to_world(const Polyline& local) const {
    std::vector<glm::vec3> line = bridges->lifted(local);
    for (glm::vec3& point : line) {
        point = to_world({point.x, point.z}) + glm::vec3(0.0F, point.y, 0.0F);
    }
    return line;
}

const Site* World::find(ObjectId maze) const {
    const auto found =
        std::ranges::find(sites, maze, [](const Site& site) { return site.maze.id; });
    return found == sites.end() ? nullptr : &*found;
}

float World::ice_at(glm::vec2 point) const {
    const float depth = land->climate.biome.is_frozen ? water().depth_at(ground(), point) : 0.0F;
    return ground().height_at(point) + depth > water().sea_level.value_or(Water::dry) + 0.02F
               ? depth
               : 0.0F;
}

const BuiltRoad* World::find_road(ObjectId road) const {
    const auto found = std::ranges::find(roads, road, &BuiltRoad::road);
    return found == roads.end() ? nullptr : &*found;
}

std::vector<Site> build_sites(const Project& project, std::span<const Site> before,
                              const Task& task) {
    const std::vector<Maze>& mazes = project.all<Maze>();
    std::vector<Site> sites;
    for (const Maze& maze : mazes) {
        task.report("mazes", static_cast<float>(sites.size()) / static_cast<float>(mazes.size()));
        const auto old =
            std::ranges::find(before, maze.id, [](const Site& site) { return site.maze.id; });
        sites.push_back(build_site(maze, old == before.end() ? nullptr : &*old,
                                   !project.all<Prop>().empty(), task.stop()));
    }
    return sites;
}

World build_world(const Project& asked, const World* before, const Task& task) {
    World world{.sites = build_sites(
                    asked, before ? std::span(before->sites) : std::span<const Site>(), task)};
    world.project = with_anchors_followed(with_anchors_chosen(asked, world.sites), world.sites);
    Project& project = world.project;
    world.look = build_look(project, before ? before->look : world.look);
    std::vector<Plot> plots;
    for (const Site& site : world.sites) {
        if (site.footprint) {
            plots.push_back(site.plot);
        }
    }
    world.land = build_land(project, std::move(plots), before ? before->land : nullptr, task);

    auto level = world.land->worked->levels.begin();
    std::int64_t mesh_budget = max_meshed_corners;
    for (Site& site : world.sites) {
        site.level = site.footprint ? *level++ : 0.0F;
        if (site.maze.footing == Footing::drape) {
            site.draped_on = world.land->worked;
        }
        site.is_meshed = site.footprint && mesh_cost_of(site) <= mesh_budget;
        mesh_budget -= site.is_meshed ? mesh_cost_of(site) : 0;
        std::ranges::move(problems_of(site.maze, *site.survey), std::back_inserter(world.problems));
    }
    for (const Spring& spring : project.all<Spring>()) {
        if (project.landscape.bounds().contains(spring.shape.at)) {
            world.streams.push_back({spring.id, spring.name,
                                     &world.water().rivers.at(world.streams.size()),
                                     world.ground().spacing});
        }
    }
    // They come before the roads', since a maze that is moved takes the ends of its roads along.
    std::ranges::move(siting_problems(project, world), std::back_inserter(world.problems));
    task.report("entrances");
    std::ranges::move(access_problems(world, task.stop()), std::back_inserter(world.problems));
    for (Road& road : project.all<Road>()) {
        const Roadworks& works = **world.land->roadworks;
        const LaidRoad& laid = works.roads.at(world.roads.size());
        road.course = laid.course;
        world.roads.push_back({road.id, road.name, &laid, works.ways_of(laid)});
        if (laid.refusal) {
            world.problems.push_back(
                {laid.refusal->relaxed ? Problem::Kind::no_road : Problem::Kind::no_road_at_all,
                 road.id, laid.refusal->at,
                 fmt::format("{}: {}", road.name, laid.refusal->reason)});
        }
    }
    world.props = lay_out_props(world, before, world.problems, task);
    return world;
}

std::string summary_of(const Stream& stream) {
    const River& river = *stream.river;
    constexpr std::array ends{to_translate("the sea"), to_translate("the map's edge"),
                              to_translate("a lake"), to_translate("another river")};
    return phrase("{:.0f} m to {}, up to {:.1f} m wide", length_of(river.course()),
                  translated(ends.at(static_cast<std::size_t>(river.end))),
                  river.points.back().carved_width(stream.spacing));
}

std::string summary_of(const BuiltRoad& road) {
    if (road.ways.empty()) {
        return road.laid->refusal ? phrase("not built") : phrase("along other roads all the way");
    }
    const RoadFigures figures = figures_of(road.ways);
    const std::string summary =
        phrase("{:.0f} m, up to {:.1f}% steep", figures.length(), 100.0F * figures.steepest);
    std::vector<std::string> works;
    for (const Structure structure : {Structure::bridge, Structure::tunnel}) {
        const auto kind = static_cast<std::size_t>(structure);
        if (const int count = figures.counts.at(kind); count > 0) {
            const std::string one =
                structure == Structure::bridge ? phrase("1 bridge") : phrase("1 tunnel");
            const std::string many = structure == Structure::bridge ? phrase("{} bridges", count)
                                                                    : phrase("{} tunnels", count);
            works.push_back(
                phrase("{} ({:.0f} m)", count == 1 ? one : many, figures.lengths.at(kind)));
        }
    }
    if (works.size() == 2) {
        return phrase("{}, with {} and {}", summary, works[0], works[1]);
    }
    return works.empty() ? summary : phrase("{}, with {}", summary, works[0]);
}

}  // namespace wend
