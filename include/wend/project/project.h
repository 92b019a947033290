#pragma once

#include <algorithm>
#include <set>
#include <vector>

#include "wend/project/landscape.h"
#include "wend/project/object_kinds.h"
#include "wend/project/theme.h"
#include "wend/terrain/weather.h"

namespace wend {

/// A key that another program put in the project's file. It means nothing here, and is saved again.
struct ForeignKey {
    ObjectId owner;       ///< The object that it is in, or else the landscape.
    std::string pointer;  ///< A JSON pointer from that object, or from the top of the file.
    std::string value;    ///< As JSON.

    bool operator==(const ForeignKey&) const = default;
};

/// All that the artist has decided. It is a value, and cheap to copy. Each of its *objects* is of
/// one of the `ObjectKinds`, and has an id that no other has.
struct Project {
    Landscape landscape;
    ObjectKinds::Storage objects;
    Weather weather;
    Shared<std::vector<ForeignKey>> foreign_keys;
    Shared<Theme> theme;
    Finishes finishes;          ///< The artist's own, which lie over the theme's.
    std::set<ObjectId> hidden;  ///< The editor's views leave these out.
    std::set<ObjectId> locked;  ///< The editor's tools leave these alone.

    template <typename Object>
    [[nodiscard]] std::vector<Object>& all() {
        return std::get<std::vector<Object>>(objects);
    }
    template <typename Object>
    [[nodiscard]] const std::vector<Object>& all() const {
        return std::get<std::vector<Object>>(objects);
    }

    template <typename Visit>
    void for_each_object(const Visit& visit) {
        ObjectKinds::for_each(
            [&]<typename Object>() { std::ranges::for_each(all<Object>(), visit); });
    }
    template <typename Visit>
    void for_each_object(const Visit& visit) const {
        ObjectKinds::for_each(
            [&]<typename Object>() { std::ranges::for_each(all<Object>(), visit); });
    }
    template <typename Visit>
    void for_each_pin(const Visit& visit) const {
        ObjectKinds::for_each_pin(
            [&]<typename Object>() { std::ranges::for_each(all<Object>(), visit); });
    }

    /// Calls `visit` with the object of this id, whatever its kind, if there is one.
    template <typename Visit>
    void with_object(ObjectId id, const Visit& visit) const {
        ObjectKinds::for_each([&]<typename Object>() {
            if (const auto* const object = find<Object>(id)) {
                visit(*object);
            }
        });
    }

    /// Returns null if no object of that kind has the id.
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

/// Returns `name`, with the next free number after it if an object already has that name.
[[nodiscard]] std::string unused_name(const Project& project, std::string name);

/// Drops the anchors of points that have gone. A point that has no anchor and is not among
/// `settled` gets one to the nearest place, if a maze is near enough to have one.
void update_anchors(std::vector<Anchor>& anchors, std::span<const glm::vec2> points,
                    std::span<const glm::vec2> settled, const Project& project);

/// Throws a Failure if a point of it is off the map. A maze may be, and that is then a problem.
template <ProjectObject Object>
void require_on_map(const Project& project, const Object& object) {
    if constexpr (requires { ObjectKind<Object>::point_name; }) {
        for (Object copy = object; const glm::vec2 point : ObjectKind<Object>::points_of(copy)) {
            require_on_map(project, ObjectKind<Object>::point_name, point);
        }
    }
}

/// Puts the object last, with a new id and a name of its own. It must be on the map. A maze
/// takes the theme's walls, where it has left its own at their defaults.
template <ProjectObject Object>
[[nodiscard]] Project with_added(Project project, Object object) {
    require_on_map(project, object);
    object.id = project.newest() + 1;
    project.hidden.erase(object.id);
    project.locked.erase(object.id);
    object.name = unused_name(
        project, object.name.empty() ? ObjectKind<Object>::label_of(object) : object.name);
    if constexpr (Attachable<Object>) {
        update_anchors(object.anchors, ObjectKind<Object>::points_of(object), {}, project);
    }
    if constexpr (std::is_same_v<Object, Maze>) {
        object = rethemed(std::move(object), {}, project.theme->walls);
    }
    project.all<Object>().push_back(std::move(object));
    return project;
}

/// Replaces the object of the same id, if it is still there.
template <ProjectObject Object>
[[nodiscard]] Project with_replaced(Project project, Object object) {
    std::vector<Object>& objects = project.all<Object>();
    if (const auto found = std::ranges::find(objects, object.id, &Object::id);
        found != objects.end()) {
        if constexpr (Attachable<Object>) {
            update_anchors(object.anchors, ObjectKind<Object>::points_of(object),
                           ObjectKind<Object>::points_of(*found), project);
        }
        *found = std::move(object);
    }
    return project;
}

/// Moves the points of an object by the function `move`, with their anchors.
template <typename Object, typename Move>
void move_points(Object& object, const Move& move) {
    for (glm::vec2& point : ObjectKind<Object>::points_of(object)) {
        point = move(point);
    }
    if constexpr (Attachable<Object>) {
        for (Anchor& anchor : object.anchors) {
            anchor.at = move(anchor.at);
        }
    }
}

/// Moves a maze's centre or a pin to `place`, or to the nearest place on the map.
[[nodiscard]] Project with_moved(Project project, ObjectId id, glm::vec2 place);

/// Whatever was attached to the object stays where it is. Its own rules for props go with it.
[[nodiscard]] Project without(Project project, ObjectId id);

/// Returns a project with only `maze`, in the middle of flat ground.
[[nodiscard]] Project project_around(Maze maze);

/// Returns the editor's first project, which has two mazes by a river in a valley.
[[nodiscard]] Project starter_project();

}  // namespace wend
