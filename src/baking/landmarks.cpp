#include "landmarks.h"

#include "wend/scene/scene.h"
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
    task.report("props");
    add_props(model, world, hulls);
    for (const Lamp& lamp :
         world.land->roadworks ? tunnel_lamps_of(**world.land->roadworks) : std::vector<Lamp>{}) {
        model.add({.name = fmt::format("lamp_{:.0f}_{:.0f}", lamp.position.x, lamp.position.z),
                   .at = lamp.position,
                   .light = Model::Light{lamp.light, lamp.range}});
    }
    for (const Marker& marker : world.project.all<Marker>()) {
        model.add({.name = marker.name,
                   .at = feet_of(world, body_at(world, marker)),
                   .yaw_degrees = marker.shape.yaw_degrees,
                   .is_viewpoint = true,
                   .tags = marker.tags});
    }
}

}  // namespace wend
