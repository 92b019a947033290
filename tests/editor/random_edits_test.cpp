#include <QApplication>

#include "wend/base/random.h"
#include "wend/files/project_file.h"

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
        walls.style = static_cast<WallStyle>(random.below(3));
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

Project edited(Project project, const std::vector<Maze>& stock, Random& random) {
    const auto place = [&] { return glm::vec2{random.between(20, 236), random.between(20, 236)}; };
    std::vector<ObjectId> ids;
    project.for_each_object([&](const auto& object) { ids.push_back(object.id); });
    if (ids.size() > 8) {
        return without(project, one_of(ids, random));
    }
    switch (project.mazes.empty() ? 0 : random.below(16)) {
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
    default:
        return with_replaced(project, edited(one_of(project.mazes, random), random));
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

    for (int step = 1; step <= 3000; ++step) {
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
        if (step % 100 == 0) {
            artist.settle();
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
        }
    }
}

}  // namespace
}  // namespace wend
