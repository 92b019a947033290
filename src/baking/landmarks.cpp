#include "landmarks.h"

#include "wend/baking/realtime.h"
#include "wend/scene/scene.h"
#include "wend/scene/sky.h"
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
        model.add({.name = name_with_place("lamp", lamp.position),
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

Model landmarks_under(const Sky& sky, const World& world, const Task& task) {
    Model model;
    add_landmarks(model, world, Hulls::none, task);
    if (!sky.is_lamp_time()) {
        for (Model::Node& node : model.nodes) {
            node.light = node.parent ? std::nullopt : node.light;
        }
        const Material& glass = world.materials()[MaterialId::lantern_glass];
        for (Material& material : model.materials) {
            material.shading = material.name == glass.name ? glass.shading : material.shading;
        }
    }
    return model;
}

Model::Node sun_node_of(const Sky& sky) {
    return {.name = "sun",
            .yaw_degrees = Body::facing({}, -plan_of(sky.to_light)).yaw_degrees,
            .pitch_degrees = -glm::degrees(std::asin(sky.to_light.y)),
            .light = Model::Light{sky.direct, 0.0F}};
}

void add_cameras_and_sun(Model& model, const World& world) {
    for (const Marker& marker : world.project.all<Marker>()) {
        const Marker::Shape& shape = marker.shape;
        model.add(
            {.name = marker.name + "_camera",
             .at = feet_of(world, body_at(world, marker)) + glm::vec3(0.0F, shape.height, 0.0F),
             .yaw_degrees = shape.yaw_degrees,
             .pitch_degrees = shape.pitch_degrees,
             .lens_degrees = shape.lens_degrees});
    }
    if (const Sky sky = sky_of(world.project.weather); sky.direct != glm::vec3(0.0F)) {
        model.add(sun_node_of(sky));
    }
}

}  // namespace wend
