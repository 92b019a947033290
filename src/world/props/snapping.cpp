#include <cmath>

#include "wend/world/body.h"

#include "wall_probe.h"

namespace wend {

Prop squared_up(const World& world, Prop prop) {
    if (!prop.is_a_gateway()) {
        return prop;
    }
    constexpr int headings = 48;
    constexpr float widest = 6.0F;
    std::optional<Opening> best;
    const Prop::Shape asked = prop.shape;
    const auto wall = wall_near(world, asked.at, widest);
    for (int heading = 0; heading < headings; ++heading) {
        const float degrees = (wall ? wall->site->maze.placement.degrees : 0.0F) +
                              180.0F * static_cast<float>(heading) / headings;
        const glm::vec2 through = Placement{.degrees = degrees}.turn({0.0F, -1.0F});
        const auto opening = opening_near(world, asked.at, through, 0.0F);
        if (opening && opening->span < (best ? best->span - 1e-3F : widest)) {
            best = opening_near(world, opening->centre, through, 0.8F);
            best = best && best->span < opening->span + 0.01F ? best : opening;
            const bool is_reversed =
                std::abs(std::remainder(degrees - asked.yaw_degrees, 360.0F)) > 90.0F;
            prop.shape.at = best->centre;
            prop.shape.yaw_degrees =
                std::remainder(degrees + (is_reversed ? 180.0F : 0.0F), 360.0F);
            best->span = opening->span;
        }
    }
    return prop;
}

Prop set_down(const World& world, Prop prop, glm::vec2 place) {
    constexpr float reach = 1.0F;
    const auto wall = wall_near(world, place, reach);
    const auto* const own = std::get_if<ImportedModel>(&prop.model);
    const float facing = wall ? Body::facing({}, wall->outward).yaw_degrees : 180.0F;
    prop.shape.at = place;
    prop.shape.yaw_degrees = std::round(facing - (own ? own->model->front_degrees : 0.0F));
    return squared_up(world, std::move(prop));
}

}  // namespace wend
