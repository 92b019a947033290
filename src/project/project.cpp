#include "wend/project/project.h"

#include <cmath>

#include "wend/base/failure.h"
#include "wend/project/maze_edits.h"

namespace wend {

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

void update_anchors(std::vector<Anchor>& anchors, std::span<const glm::vec2> points,
                    std::span<const glm::vec2> settled, const Project& project) {
    // This is farther than even the widest road stops from a draped maze.
    const float reach = 25.0F + 3.0F * project.landscape.spacing();
    std::erase_if(anchors,
                  [&](const Anchor& anchor) { return std::ranges::count(points, anchor.at) == 0; });
    for (const glm::vec2 point : points) {
        const auto is_near = [&](const Maze& maze) {
            return bounds_of(maze).grown(reach).contains(maze.placement.to_local(point));
        };
        if (std::ranges::count(settled, point) == 0 &&
            std::ranges::count(anchors, point, &Anchor::at) == 0 &&
            std::ranges::any_of(project.all<Maze>(), is_near)) {
            anchors.push_back({point});
        }
    }
}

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

Project with_moved(Project project, ObjectId id, glm::vec2 place) {
    const Bounds map = project.landscape.bounds();
    Project(project).with_object(id, [&]<typename Object>(Object object) {
        if (const std::span<glm::vec2> points = ObjectKind<Object>::points_of(object);
            points.size() == 1) {
            points.front() = glm::clamp(place, map.low, map.high);
            project = with_replaced(std::move(project), std::move(object));
        }
    });
    return project;
}

Project without(Project project, ObjectId id) {
    project.hidden.erase(id);
    project.locked.erase(id);
    ObjectKinds::for_each([&]<typename Object>() {
        std::erase_if(project.all<Object>(), [&](const Object& object) { return object.id == id; });
    });
    project.for_each_object([&]<typename Object>(Object& object) {
        if constexpr (Attachable<Object>) {
            std::erase_if(object.anchors, [&](const Anchor& anchor) { return anchor.maze == id; });
        }
    });
    std::erase_if(project.all<Prop>(), [&](const Prop& prop) {
        return id != landscape_id && prop.rule && prop.rule->host == id;
    });
    for (Prop& prop : project.all<Prop>()) {
        if (prop.rule) {
            std::erase_if(prop.rule->omitted, [&](const SpotKey& spot) { return spot.host == id; });
        }
    }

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
    const Maze grid{.placement = {{548.0F, 530.0F}}, .design = GridDesign{}, .seed = 5};
    const Maze rings{.placement = {{556.0F, 484.0F}}, .design = CircularDesign{}, .seed = 3};
    Project project = with_added({preset(Landform::valley, 2)}, laid_out(grid));
    project = with_added(std::move(project), laid_out(rings));
    return with_added(std::move(project), Spring{.shape = {{700.0F, 350.0F}, 4.0F}});
}

}  // namespace wend
