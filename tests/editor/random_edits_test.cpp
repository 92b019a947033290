#include <QApplication>

#include "wend/base/random.h"
#include "wend/files/project_file.h"
#include "wend/project/resizing.h"
#include "wend/world/attachment.h"

#include "artist.h"
#include "project/specimens.h"
#include "support/likeness.h"
#include "support/roadscapes.h"

namespace wend {
namespace {

template <typename Object>
Object& one_of(std::vector<Object>& objects, Random& random) {
    return objects.at(random.below(objects.size()));
}

Maze edited(Maze maze, Random& random) {
    const auto spot = [&] { return glm::vec2{random.between(-4, 4), random.between(-4, 4)}; };
    WallSettings walls = maze.walls;
    switch (random.below(8)) {
    case 0:
        walls.height = random.between(0.5F, 3.0F);
        walls.style = static_cast<WallStyle>(random.below(wall_style_names.size()));
        walls.ruin = random.chance(0.5F) ? 0.0F : 0.6F;
        maze.coats.push_back({{spot(), spot()}, 0.5F, WallStyle::brick, 1.0F});
        return with_walls(maze, walls);
    case 1:
        maze.placement = {maze.placement.centre + 5.0F * spot(), random.between(-180, 180)};
        return maze;
    case 2:
        maze.footing = random.chance(0.5F) ? Footing::drape : Footing::level;
        return maze;
    case 3:
        return with_end(maze, random.chance(0.5F) ? End::start : End::goal, spot());
    case 4:
        maze.seed = maze.is_generated() ? random.below(1000) : 0;
        return maze.has_cells() ? laid_out(maze) : maze;
    default:
        return painted(maze, {random.chance(0.5F) ? Paint::wall : Paint::road,
                              Stroke::Shape::ruled,
                              {spot(), spot()}});
    }
}

Project with_path_to_door(const Project& project, ObjectId maze, glm::vec2 from) {
    Road path{.shape = road_of(RoadPreset::footpath)};
    for (const Site& site : build_sites(project, {})) {
        if (site.maze.id == maze && !site.survey->entrances.empty()) {
            const Entrance& entrance = site.survey->entrances[way_in_of(*site.survey)];
            const glm::vec2 local =
                forecourt_of(site, entrance, path.shape.width, project.landscape.spacing());
            path.shape.stops = {from, site.maze.placement.to_map(local)};
        }
    }
    const bool fits =
        !path.shape.stops.empty() && project.landscape.bounds().contains(path.shape.stops[1]);
    return fits ? with_added(project, path) : project;
}

/// Each road that was drawn to a door must end straight before one, just outside the maze.
/// Returns how many there are.
int require_roads_at_their_doors(const World& world) {
    int ends = 0;
    for (const Road& road : world.project.all<Road>()) {
        for (const Anchor& anchor : road.anchors) {
            const Site& site = *world.find(anchor.maze);
            if (anchor.place < Anchor::Place::start_entrance || site.survey->entrances.empty() ||
                !world.ground().bounds().grown(-0.01F).contains(anchor.at)) {
                continue;
            }
            const glm::vec2 end = site.maze.placement.to_local(anchor.at);
            CAPTURE(road.name, site.maze.name, end.x, end.y);
            REQUIRE(std::ranges::count(road.shape.stops, anchor.at) > 0);
            REQUIRE(std::ranges::any_of(site.survey->entrances, [&](const Entrance& door) {
                return std::abs(cross(door.outward, end - door.at)) < 3.0F &&
                       glm::dot(door.outward, end - door.at) > -3.0F;
            }));
            REQUIRE(distance_outside(site.plot.outline, anchor.at) <
                    berth_of(site.plot, {road.shape.width}, world.ground().spacing) + 3.5F);
            ++ends;
        }
    }
    return ends;
}

Project edited(Project project, const std::vector<Maze>& stock, Random& random) {
    const float edge = project.landscape.relief.size - 20.0F;
    const auto place = [&] {
        return glm::vec2{random.between(20, edge), random.between(20, edge)};
    };
    std::vector<ObjectId> ids;
    project.for_each_object([&](const auto& object) { ids.push_back(object.id); });
    if (ids.size() > 8) {
        return without(project, one_of(ids, random));
    }
    switch (project.all<Maze>().empty() ? 0 : random.below(19)) {
    case 0: {
        Maze maze = stock.at(random.below(stock.size()));
        maze.seed = maze.is_generated() ? maze.seed : 0;
        maze.placement.centre = place();
        return with_added(project, maze);
    }
    case 1:
        return with_added(project, Mountain{.shape = {place(), 30.0F, 12.0F}});
    case 2:
        return with_added(project, Spring{.shape = {place()}});
    case 3:
        return with_added(project,
                          Road{.shape = road_of(RoadPreset::footpath, {place(), place()})});
    case 4:
        return with_added(project, Marker{.shape = {place()}});
    case 5:
        return with_moved(project, one_of(ids, random), place());
    case 6:
        project.landscape =
            brushed(project.landscape, {static_cast<Brush::Kind>(random.below(6))}, {place()});
        return project;
    case 7:
        project.landscape.cover.forest = random.unit();
        project.landscape.sea_level =
            random.chance(0.5F) ? std::optional(random.between(0, 5)) : std::nullopt;
        return project;
    case 8:
        project.landscape.relief.seed = random.below(3);
        project.weather.hour = random.between(8, 17);
        return project;
    case 9: {
        Landscape resized = project.landscape;
        resized.relief.size = 64.0F * static_cast<float>(3 + random.below(4));
        return with_landscape(project, resized);
    }
    case 10:
    case 11:
        return with_path_to_door(project, one_of(project.all<Maze>(), random).id, place());
    default:
        return with_replaced(project, edited(one_of(project.all<Maze>(), random), random));
    }
}

TEST_CASE("thousands of edits, undos, saves and cancelled builds lose nothing") {
    Project first{preset(Landform::hills, 1, 256.0F)};
    first.landscape.relief.resolution = 65;
    first.weather.cloud_cover = 0.0F;
    Artist artist(first);
    EditorContext& context = artist.window->context();
    QUndoStack& history = context.document.history();
    const QString file = artist.folder.filePath("park.wend");
    Artist::answering(file, [&] { artist.click_action("save"); });
    const std::vector<Maze> stock = one_of_each(1);
    Random random(1);
    int road_ends = 0;

    for (int step = 1; step <= 2000; ++step) {
        CAPTURE(step);
        if (const int choice = random.below(100); choice < 70) {
            context.document.edit({}, edited(artist.project(), stock, random));
        } else if (choice < 85) {
            history.undo();
        } else if (choice < 95) {
            history.redo();
        } else if (choice < 98) {
            artist.window->saving().save();
        } else if (context.builder.can_abandon()) {
            context.builder.abandon();
        }
        QApplication::processEvents();
        if (step % 25 == 0) {
            artist.settle();
            road_ends += require_roads_at_their_doors(artist.world());
        }
        if (step % 100 == 0) {
            require_as_if_fresh(context.builder.staged(), artist.project());
        }
        if (step % 500 == 0) {
            Project last = artist.project();
            const int index = history.index();
            history.setIndex(0);
            REQUIRE(artist.project() == first);
            history.setIndex(index);
            artist.window->saving().save();
            artist.window->filing().open(file);
            REQUIRE(history.count() == 0);
            REQUIRE(artist.project() == last);
            first = std::move(last);
            // The 3D view has followed 500 edits by now, and drawing in software takes most of the
            // time.
            context.set(&ViewState::panes, Panes::plan);
        }
    }
    CHECK(road_ends > 50);
}

}  // namespace
}  // namespace wend
