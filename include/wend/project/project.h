#pragma once

#include <algorithm>
#include <tuple>
#include <vector>

#include "wend/project/landscape.h"
#include "wend/project/maze.h"
#include "wend/project/scenery.h"
#include "wend/roads/road.h"
#include "wend/terrain/mountain.h"
#include "wend/terrain/water.h"
#include "wend/terrain/weather.h"

namespace wend {

/// A key that another program put in the project's file. It means nothing here, and is saved again.
struct ForeignKey {
    ObjectId owner;       ///< The object that it is in, or else the landscape.
    std::string pointer;  ///< A JSON pointer from that object, or from the top of the file.
    std::string value;    ///< As JSON.

    bool operator==(const ForeignKey&) const = default;
};

/// All that the artist has decided. It is a value, and cheap to copy. Its *objects* are mazes,
/// mountains, springs, roads, waves and markers, each with an id and a name that no other has.
struct Project {
    Landscape landscape;
    std::vector<Maze> mazes;
    std::vector<Mountain> mountains;
    std::vector<Spring> springs;
    std::vector<Road> roads;
    std::vector<Waves> waves;
    std::vector<Marker> markers;
    Weather weather;
    Shared<std::vector<ForeignKey>> foreign_keys;

    template <typename Object>
    [[nodiscard]] std::vector<Object>& all() {
        return std::get<std::vector<Object>&>(
            std::tie(mazes, mountains, springs, roads, waves, markers));
    }
    template <typename Object>
    [[nodiscard]] const std::vector<Object>& all() const {
        return std::get<const std::vector<Object>&>(
            std::tie(mazes, mountains, springs, roads, waves, markers));
    }

    template <typename Visit>
    void for_each_object(const Visit& visit) const {
        std::ranges::for_each(mazes, visit);
        for_each_pin(visit);
        std::ranges::for_each(roads, visit);
    }

    /// The objects that stand at a point, `shape.at`.
    template <typename Visit>
    void for_each_pin(const Visit& visit) const {
        std::ranges::for_each(mountains, visit);
        std::ranges::for_each(springs, visit);
        std::ranges::for_each(waves, visit);
        std::ranges::for_each(markers, visit);
    }

    /// Null if there is none of that kind.
    template <typename Object = Maze>
    [[nodiscard]] const Object* find(ObjectId id) const {
        const auto found = std::ranges::find(all<Object>(), id, &Object::id);
        return found == all<Object>().end() ? nullptr : &*found;
    }

    [[nodiscard]] bool has(ObjectId id) const;

    /// The highest id, which is the landscape's if there are no objects.
    [[nodiscard]] ObjectId newest() const;

    bool operator==(const Project&) const = default;
};

/// Throws a Failure that names `what`, unless `place` is on the map.
void require_on_map(const Project& project, std::string_view what, glm::vec2 place);

// Each puts the object last, with a new id and a name of its own. Any but a maze is a Failure if
// it is off the map.
[[nodiscard]] Project with_added(Project project, Maze maze);
[[nodiscard]] Project with_added(Project project, Mountain mountain);
[[nodiscard]] Project with_added(Project project, Spring spring);
[[nodiscard]] Project with_added(Project project, Road road);
[[nodiscard]] Project with_added(Project project, Waves waves);
[[nodiscard]] Project with_added(Project project, Marker marker);

/// Replaces the object of the same id, if it is still there.
template <typename Object>
[[nodiscard]] Project with_replaced(Project project, Object object) {
    std::vector<Object>& objects = project.all<Object>();
    if (const auto found = std::ranges::find(objects, object.id, &Object::id);
        found != objects.end()) {
        *found = std::move(object);
    }
    return project;
}

/// Puts `fresh` under the objects and the brushwork. On a map of another size they keep their
/// places in proportion, and mountains and dabs their sizes too.
[[nodiscard]] Project with_landscape(Project project, Landscape fresh);

/// Moves a maze's centre or a pin to `place`, or to the nearest place on the map.
[[nodiscard]] Project with_moved(Project project, ObjectId id, glm::vec2 place);

[[nodiscard]] Project without(Project project, ObjectId id);

/// `maze` alone in the middle of flat ground.
[[nodiscard]] Project project_around(Maze maze);

/// Two mazes by a river in a valley: what the editor opens on.
[[nodiscard]] Project starter_project();

}  // namespace wend
