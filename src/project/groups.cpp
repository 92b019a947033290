#include "wend/project/groups.h"

#include <map>

namespace wend {
namespace {

/// Whether it is attached to one of `hosts`. With a `point`, only the anchor of that counts.
template <typename Object>
bool is_attached_to(const Object& object, const ObjectIds& hosts,
                    std::optional<glm::vec2> point = {}) {
    if constexpr (Attachable<Object>) {
        return std::ranges::any_of(object.anchors, [&](const Anchor& anchor) {
            return hosts.contains(anchor.maze) && anchor.at == point.value_or(anchor.at);
        });
    }
    return false;
}

/// Whether it is attached to one of `hosts`, or is a rule for one.
template <typename Object>
bool belongs_to(const Object& object, const ObjectIds& hosts) {
    if constexpr (std::is_same_v<Object, Prop>) {
        if (object.rule) {
            return hosts.contains(object.rule->host);
        }
    }
    return is_attached_to(object, hosts);
}

/// Returns the nearest offset that keeps `points` on the map. If they cannot all fit, it keeps
/// their north-west corner on it.
glm::vec2 offset_within(const Bounds& map, const Bounds& points, glm::vec2 offset) {
    return points.empty()
               ? offset
               : glm::max(glm::min(offset, map.high - points.high), map.low - points.low);
}

}  // namespace

ObjectIds ids_in(const Project& project) {
    ObjectIds ids;
    project.for_each_object([&](const auto& object) { ids.insert(object.id); });
    return ids;
}

Bounds bounds_of_points(const Project& project, const ObjectIds& ids) {
    Bounds bounds;
    for (const ObjectId id : ids) {
        project.with_object(id, [&]<typename Object>(Object object) {
            for (const glm::vec2 point : ObjectKind<Object>::points_of(object)) {
                bounds.include(point);
            }
        });
    }
    return bounds;
}

Project with_shifted(Project project, const ObjectIds& ids, glm::vec2 offset) {
    const Bounds map = project.landscape.bounds();
    offset = offset_within(map, bounds_of_points(project, ids), offset);
    Project(project).for_each_object([&]<typename Object>(Object object) {
        if (!ids.contains(object.id)) {
            return;
        }
        for (glm::vec2& point : ObjectKind<Object>::points_of(object)) {
            if (!is_attached_to(object, ids, point)) {
                point = glm::clamp(point + offset, map.low, map.high);
            }
        }
        project = with_replaced(std::move(project), std::move(object));
    });
    return project;
}

Project excerpt_of(const Project& project, ObjectIds ids) {
    for (const Prop& prop : project.all<Prop>()) {
        if (belongs_to(prop, ids)) {
            ids.insert(prop.id);
        }
    }
    Project excerpt{.objects = project.objects};
    // A rule that is copied without its maze or its road is for all of them.
    for (Prop& prop : excerpt.all<Prop>()) {
        if (prop.rule && !ids.contains(prop.rule->host)) {
            prop.rule->host = landscape_id;
        }
    }
    for (const ObjectId id : ids_in(project)) {
        excerpt = ids.contains(id) ? std::move(excerpt) : without(std::move(excerpt), id);
    }
    return excerpt;
}

Project with_pasted(Project project, Project excerpt, glm::vec2 offset) {
    const Bounds map = project.landscape.bounds();
    offset = offset_within(map, bounds_of_points(excerpt, ids_in(excerpt)), offset);
    // The kinds are in an order in which each object comes after those that it refers to.
    std::map<ObjectId, ObjectId> new_ids{{landscape_id, landscape_id}};
    excerpt.for_each_object([&]<typename Object>(Object& object) {
        move_points(object,
                    [&](glm::vec2 point) { return glm::clamp(point + offset, map.low, map.high); });
        if constexpr (Attachable<Object>) {
            std::ranges::for_each(object.anchors,
                                  [&](Anchor& anchor) { anchor.maze = new_ids[anchor.maze]; });
        }
        if constexpr (std::is_same_v<Object, Prop>) {
            if (object.rule) {
                object.rule->host = new_ids[object.rule->host];
                std::ranges::for_each(object.rule->omitted,
                                      [&](SpotKey& spot) { spot.host = new_ids[spot.host]; });
            }
        }
        project = with_added(std::move(project), object);
        new_ids[object.id] = project.newest();
    });
    return project;
}

Project visible_part_of(Project project) {
    if (project.hidden.empty()) {
        return project;
    }
    ObjectIds gone = project.hidden;
    ObjectKinds::for_each([&]<typename Object>() {
        for (const Object& object : project.all<Object>()) {
            if (belongs_to(object, gone)) {
                gone.insert(object.id);
            }
        }
        std::erase_if(project.all<Object>(),
                      [&](const Object& object) { return gone.contains(object.id); });
    });
    return project;
}

}  // namespace wend
