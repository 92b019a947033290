#include "landmarks.h"

#include "wend/world/body.h"

namespace wend {

void add_landmarks(Model& model, const World& world, Hulls hulls, const Task& task) {
    task.report("water");
    add_water(model, world);
    for (const Site& site : world.sites) {
        add_site(model, world, site, hulls, task);
    }
    for (const BuiltRoad& road : world.roads) {
        task.report("roads");
        add_road(model, road, world, hulls);
    }
    for (const Marker& marker : world.project.all<Marker>()) {
        model.add({.name = marker.name,
                   .at = feet_of(world, body_at(world, marker)),
                   .yaw_degrees = marker.shape.yaw_degrees,
                   .is_viewpoint = true});
    }
}

}  // namespace wend
