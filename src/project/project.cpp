#include "wend/project/project.h"

#include <cmath>

#include "wend/base/failure.h"
#include "wend/project/maze_edits.h"

namespace wend {
namespace {

std::string unused_name(const Project& project, std::string name) {
    const auto is_used = [&](const std::string& candidate) {
        bool used = false;
        project.for_each_object(
            [&](const auto& object) { used = used || object.name == candidate; });
        return used;
    };
    if (!is_used(name)) {
        return name;
    }
    // A copy of "Garden 2" is "Garden 3".
    if (const std::size_t last = name.find_last_not_of("0123456789");
        last != std::string::npos && name[last] == ' ') {
        name.erase(last);
    }
    int number = 2;
    while (is_used(fmt::format("{} {}", name, number))) {
        ++number;
    }
    return fmt::format("{} {}", name, number);
}

template <typename Change>
void change_each_pin(Project& project, const Change& change) {
    std::ranges::for_each(project.mountains, change);
    std::ranges::for_each(project.springs, change);
    std::ranges::for_each(project.waves, change);
    std::ranges::for_each(project.markers, change);
}

template <typename Object>
Project with_last(Project project, Object object, const std::string& usual_name) {
    object.id = project.newest() + 1;
    object.name = unused_name(project, object.name.empty() ? usual_name : object.name);
    project.all<Object>().push_back(std::move(object));
    return project;
}

}  // namespace

void require_on_map(const Project& project, std::string_view what, glm::vec2 place) {
    if (const Bounds map = project.landscape.bounds(); !map.contains(place)) {
        throw bad_input("A {} at {},{} is off the map, which runs from 0,0 to {:.7g},{:.7g}.", what,
                        place.x, place.y, map.high.x, map.high.y);
    }
}

bool Project::has(ObjectId id) const {
    bool found = id == landscape_id;
    for_each_object([&](const auto& object) { found = found || object.id == id; });
    return found;
}

ObjectId Project::newest() const {
    ObjectId highest = landscape_id;
    for_each_object([&](const auto& object) { highest = std::max(highest, object.id); });
    return highest;
}

Project with_added(Project project, Maze maze) {
    const std::array names{phrase("Grid maze"), phrase("Circular maze"), phrase("Freestyle maze"),
                           phrase("Sketch")};
    const std::string& name = names.at(maze.design.index());
    return with_last(std::move(project), std::move(maze), name);
}

Project with_added(Project project, Mountain mountain) {
    require_on_map(project, "summit", mountain.shape.at);
    return with_last(std::move(project), std::move(mountain), phrase("Mountain"));
}

Project with_added(Project project, Spring spring) {
    require_on_map(project, "spring", spring.shape.at);
    return with_last(std::move(project), std::move(spring), phrase("Spring"));
}

Project with_added(Project project, Road road) {
    for (const glm::vec2 stop : road.shape.stops) {
        require_on_map(project, "road", stop);
    }
    if (road.shape.stops.size() > Road::most_waypoints + 2) {
        throw bad_input("A road may have at most {} waypoints.", Road::most_waypoints);
    }
    return with_last(std::move(project), std::move(road), phrase("Road"));
}

Project with_added(Project project, Waves waves) {
    require_on_map(project, "wave's epicentre", waves.shape.at);
    return with_last(std::move(project), std::move(waves), phrase("Waves"));
}

Project with_added(Project project, Marker marker) {
    require_on_map(project, "marker", marker.shape.at);
    return with_last(std::move(project), std::move(marker), phrase("Marker"));
}

Project with_landscape(Project project, Landscape fresh) {
    const Bounds map = fresh.bounds();
    const glm::vec2 stretch = map.size() / project.landscape.bounds().size();
    const float scale = std::sqrt(stretch.x * stretch.y);
    const auto rescale = [scale](float& length, float least, float most) {
        length = std::clamp(length * scale, least, most);
    };
    for (const auto dabs : {&Landscape::sculpting, &Landscape::planting}) {
        std::vector<Dab> moved = *(project.landscape.*dabs);
        for (Dab& dab : moved) {
            dab.at *= stretch;
            dab.from *= stretch;
            rescale(dab.brush.radius, 1.0F, Brush::max_radius);
        }
        fresh.*dabs = std::move(moved);
    }
    project.landscape = std::move(fresh);
    if (stretch == glm::vec2(1.0F)) {
        return project;
    }
    for (Maze& maze : project.mazes) {
        maze.placement.centre = glm::clamp(maze.placement.centre * stretch, map.low, map.high);
    }
    for (Mountain& mountain : project.mountains) {
        rescale(mountain.shape.radius, 1.0F, Mountain::max_radius);
        rescale(mountain.shape.height, 0.0F, Mountain::max_rise);
    }
    change_each_pin(project, [&](auto& pin) {
        pin.shape.at = glm::clamp(pin.shape.at * stretch, map.low, map.high);
    });
    for (Road& road : project.roads) {
        for (glm::vec2& stop : road.shape.stops) {
            stop = glm::clamp(stop * stretch, map.low, map.high);
        }
    }
    return project;
}

Project with_moved(Project project, ObjectId id, glm::vec2 place) {
    const Bounds map = project.landscape.bounds();
    place = glm::clamp(place, map.low, map.high);
    for (Maze& maze : project.mazes) {
        maze.placement.centre = maze.id == id ? place : maze.placement.centre;
    }
    change_each_pin(project,
                    [&](auto& pin) { pin.shape.at = pin.id == id ? place : pin.shape.at; });
    return project;
}

Project without(Project project, ObjectId id) {
    const auto is_it = [&](const auto& object) { return object.id == id; };
    std::erase_if(project.mazes, is_it);
    std::erase_if(project.mountains, is_it);
    std::erase_if(project.springs, is_it);
    std::erase_if(project.roads, is_it);
    std::erase_if(project.waves, is_it);
    std::erase_if(project.markers, is_it);
    std::vector<ForeignKey> keys = *project.foreign_keys;
    std::erase_if(keys,
                  [&](const ForeignKey& key) { return id != landscape_id && key.owner == id; });
    project.foreign_keys = std::move(keys);
    return project;
}

Project project_around(Maze maze) {
    const float side = std::ceil(std::min(bounds_of(maze).longest_side(), max_standing_maze));
    Project project{
        .landscape = {.relief = {.size = std::max(256.0F, 2.0F * side), .resolution = 257}}};
    maze.placement.centre = project.landscape.bounds().centre();
    return with_added(std::move(project), std::move(maze));
}

Project starter_project() {
    const Maze hedges{.name = phrase("Hedge maze"),
                      .placement = {{548.0F, 530.0F}},
                      .design = GridDesign{},
                      .seed = 5};
    const Maze stones{.name = phrase("Stone circle"),
                      .placement = {{556.0F, 484.0F}},
                      .walls = {.height = 2.1F, .style = WallStyle::stone},
                      .design = CircularDesign{},
                      .seed = 3};
    Project project = with_added({preset(Landform::valley, 2)}, laid_out(hedges));
    project = with_added(std::move(project), laid_out(stones));
    return with_added(std::move(project), Spring{.shape = {{700.0F, 350.0F}, 4.0F}});
}

}  // namespace wend
